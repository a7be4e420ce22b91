//! The Yew components. They draw the model and send actions; they decide nothing.

mod compare;
mod count;
mod learn;
mod page;
mod search;
mod shell;
mod solutions;
mod teach;
mod try_it;
mod widgets;

use gloo_events::EventListener;
use yew::prelude::*;

use crate::platform::{Store, document, window};
use crate::state::learn::OpenLesson;
use crate::state::{Action, Link, View};
use crate::teach::lesson::{Pacing, Slide};
use page::Page;

/// Starts the page.
pub fn mount() {
    let root = wasm_bindgen::UnwrapThrowExt::unwrap_throw(document().get_element_by_id("app"));
    shell::follow_translation(&root);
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
        widgets::watch_presses();
        widgets::watch_terms();
        let store = store.clone();
        EventListener::new(&window(), "resize", move |_| store.redraw()).forget();
        widgets::close_menus_on_click_away();
    });
    let model = &*store.model();
    let dialog_notice = model.dialog_notice().map(|notice| notice.text.clone());
    let page = &Page {
        dialog_notice,
        is_small: widgets::is_small_window(),
        settings: model.settings.clone(),
        worker_error: model.worker_error(),
        store: store.clone(),
    };
    let moment = model.lesson().map(OpenLesson::moment);
    let invited = moment.filter(|moment| moment.play == Pacing::Qr).map(|moment| moment.link.clone());
    // A question whose tree is still to be revealed can be answered only from the numbers or the graph.
    let hides_tree =
        |slide: &Slide| slide.question.as_ref().is_some_and(|question| question.reveals.is_some());
    let needs_instance =
        !page.settings.is_about_queens() && model.is_asking() && moment.is_some_and(hides_tree);
    let modes = [
        ("motion", model.has_motion()),
        ("presenting", page.settings.display.is_presenting),
        ("embedded", model.is_embedded()),
        ("in-lesson", model.lesson().is_some()),
        ("about-tree", moment.is_some_and(Slide::is_about_tree) && !needs_instance),
        ("about-board", moment.is_some_and(Slide::is_about_board) || needs_instance),
        ("held-still", model.is_held_still()),
        ("worker-failed", page.worker_error.is_some()),
        ("guest", model.is_guest()),
        ("ranged", model.is_embedded() && page.settings.range.is_limited()),
    ];
    let modes: Classes = modes.into_iter().filter_map(|(mode, is_on)| is_on.then_some(mode)).collect();
    html! {
        <div class={classes!("app", modes)}>
            { widgets::memoized(page, shell::HeaderState::of(model), shell::header) }
            { shell::notices(page, &model.notices) }
            { model.lesson().map(|lesson| if lesson.is_talk() {
                learn::caption(page, model, lesson)
            } else {
                widgets::memoized(page, lesson.clone(), learn::lesson_card)
            }) }
            { match page.settings.route.view() {
                _ if invited.is_some() => {
                    let link = invited.unwrap_or_default();
                    widgets::memoized(page, AttrValue::from(model.dialogs.address_of(&Link::written(&link))), learn::invitation)
                }
                View::Search => search::view(page, model),
                View::Learn => learn::view(page, model),
                View::Compare => compare::view(page, model),
                View::Try => try_it::view(page, model),
                View::Solutions => solutions::view(page, model),
                View::Count => count::view(page, model),
                View::Teach => teach::view(page, model),
            } }
            if model.is_embedded() {
                { shell::embedded_footer(page, model) }
            }
            if model.is_blank {
                <div class="blank" onclick={page.on_click(Action::Blank)} />
            } else {
                // No dialog is drawn while the screen is blacked out, as it would show on top.
                { shell::dialog(page, model) }
            }
        </div>
    }
}
