use yew::prelude::*;

use crate::ui::PageProps;

#[component]
pub fn CodeCard(_: &PageProps) -> Html {
    html! { <section class="card code-card" /> }
}
