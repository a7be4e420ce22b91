use yew::prelude::*;

use crate::ui::Page;

/// A part of the page that is drawn again only when the settings or `state` change.
pub fn memoized<T: PartialEq + 'static>(page: &Page, state: T, draw: fn(&Page, &T) -> Html) -> Html {
    html! { <Memoized<T> page={page.clone()} {state} {draw} /> }
}

#[derive(Properties)]
struct MemoizedProps<T: PartialEq> {
    page: Page,
    state: T,
    draw: fn(&Page, &T) -> Html,
}

/// `draw` is not compared, because it changes only when the settings do.
impl<T: PartialEq> PartialEq for MemoizedProps<T> {
    fn eq(&self, other: &Self) -> bool {
        self.page == other.page && self.state == other.state
    }
}

#[component]
fn Memoized<T: PartialEq + 'static>(props: &MemoizedProps<T>) -> Html {
    (props.draw)(&props.page, &props.state)
}
