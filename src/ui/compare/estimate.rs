use yew::prelude::*;

use crate::ui::PageProps;

#[component]
pub fn EstimatePart(_: &PageProps) -> Html {
    html! { <div class="panes" /> }
}
