//! The Solutions view.

use yew::prelude::*;

use super::Page;

pub fn view(_: &Page) -> Html {
    html! { <main class="view" /> }
}
