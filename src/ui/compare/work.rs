use yew::prelude::*;

use crate::ui::PageProps;

#[component]
pub fn WorkPart(_: &PageProps) -> Html {
    html! { <div class="panes" /> }
}
