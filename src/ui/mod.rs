//! The Yew components. They draw the model and send actions; they decide nothing.

mod page;
mod parts;
mod search;
mod shell;

use yew::prelude::*;

use crate::browser::{Store, document};
use page::{Page, PageProps};

/// Starts the page.
pub fn mount() {
    let root = wasm_bindgen::UnwrapThrowExt::unwrap_throw(document().get_element_by_id("app"));
    yew::Renderer::<App>::with_root_and_props(root, AppProps { store: Store::start() }).render();
}

#[derive(PartialEq, Properties)]
struct AppProps {
    store: Store,
}

#[component]
fn App(AppProps { store }: &AppProps) -> Html {
    let redraw = use_force_update();
    use_effect_with(store.clone(), move |store| {
        store.connect(move || redraw.force_update());
        shell::listen_for_keys(store);
        parts::close_menus_on_click_away();
    });
    let page = Page { model: store.model(), store: store.clone() };
    html! {
        <div class={classes!("app", page.model.has_motion().then_some("motion"))}>
            <shell::Header page={page.clone()} />
            { shell::notices(&page) }
            <search::SearchView page={page.clone()} />
            { shell::dialog(&page) }
        </div>
    }
}
