//! The Yew components. They draw the model and send actions; they decide nothing.

mod attempt;
mod compare;
mod count;
mod page;
mod parts;
mod search;
mod shell;
mod solutions;

use yew::prelude::*;

use crate::browser::{Store, document};
use crate::state::{Action, View};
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
        // The views' own effects have come first, and may have changed the model with nobody to draw it.
        redraw.force_update();
        store.connect(move || redraw.force_update());
        shell::listen_for_keys(store);
        parts::close_menus_on_click_away();
    });
    let page = Page { model: store.model(), store: store.clone() };
    let (model, audience) = (&page.model, page.model.settings.audience);
    let modes = [
        ("motion", model.has_motion()),
        ("presenting", audience.is_presenting),
        ("embedded", model.is_embedded()),
        ("ranged", model.is_embedded() && audience.has_range()),
    ];
    let modes: Classes = modes.into_iter().filter_map(|(mode, is_on)| is_on.then_some(mode)).collect();
    html! {
        <div class={classes!("app", modes)}>
            { parts::still(&page, shell::header) }
            { shell::notices(&page) }
            { match page.model.settings.view {
                View::Search => search::view(&page),
                View::Compare => compare::view(&page),
                View::Try => attempt::view(&page),
                View::Solutions => solutions::view(&page),
                View::Count => count::view(&page),
            } }
            if model.is_embedded() {
                { shell::full_page_link(&page) }
            }
            { shell::dialog(&page) }
            if model.is_blank {
                <div class="blank" onclick={page.on_click(Action::Blank)} />
            }
        </div>
    }
}
