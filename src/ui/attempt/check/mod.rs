use yew::prelude::*;

use crate::ui::PageProps;

#[component]
pub fn CheckPart(_: &PageProps) -> Html {
    html! { <div class="panes" /> }
}
