use std::any::Any;

use yew::prelude::*;

use crate::ui::Page;

/// A part of the page that is drawn again only when the settings or `state` change.
pub fn memoized<T: PartialEq + 'static>(page: &Page, state: T, draw: fn(&Page, &T) -> Html) -> Html {
    mount(page, draw as usize, Box::new((state, draw)))
}

/// All parts share one component, as Yew's code for each type of component would be downloaded again.
fn mount(page: &Page, identity: usize, part: Box<dyn MemoizedPart>) -> Html {
    html! { <Memoized page={page.clone()} {identity} {part} /> }
}

trait MemoizedPart: Any {
    fn draw(&self, page: &Page) -> Html;
    fn has_same_state(&self, other: &dyn Any) -> bool;
}

impl<T: PartialEq + 'static> MemoizedPart for (T, fn(&Page, &T) -> Html) {
    fn draw(&self, page: &Page) -> Html {
        self.1(page, &self.0)
    }

    fn has_same_state(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| self.0 == other.0)
    }
}

#[derive(Properties)]
struct MemoizedProps {
    page: Page,
    /// The address of the function that draws it.
    identity: usize,
    part: Box<dyn MemoizedPart>,
}

impl PartialEq for MemoizedProps {
    fn eq(&self, other: &Self) -> bool {
        self.identity == other.identity && self.page == other.page && self.part.has_same_state(&*other.part)
    }
}

/// The key keeps one part from taking over the elements of another, with their focus and scrolling.
#[component]
fn Memoized(props: &MemoizedProps) -> Html {
    html! { <key={props.identity}>{ props.part.draw(&props.page) }</> }
}
