use yew::prelude::*;

use crate::ui::Page;

/// A part of the page that depends on the settings alone, and so is not drawn again at every step.
pub fn still(page: &Page, draw: fn(&Page) -> Html) -> Html {
    html! { <Still page={page.clone()} {draw} /> }
}

#[derive(Properties)]
struct StillProps {
    page: Page,
    draw: fn(&Page) -> Html,
}

impl PartialEq for StillProps {
    fn eq(&self, other: &Self) -> bool {
        let (this, that) = (&self.page.model, &other.page.model);
        (&this.settings, this.theme) == (&that.settings, that.theme)
    }
}

#[component]
fn Still(props: &StillProps) -> Html {
    (props.draw)(&props.page)
}
