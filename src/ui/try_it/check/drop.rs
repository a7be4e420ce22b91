//! Dropping a file anywhere on the page, or some text on the checker's cards.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::{input, transfer};
use crate::state::try_it::{CheckAction, MOST_SHOWN};

#[derive(PartialEq, Properties)]
pub struct DropProps {
    pub send: Callback<CheckAction>,
}

/// Listens on the window, as a file that missed the cards would otherwise be opened in place of the page.
#[component]
pub fn DropAnywhere(props: &DropProps) -> Html {
    use_effect_with(props.send.clone(), |send| {
        let (send, options) = (send.clone(), EventListenerOptions::enable_prevent_default());
        let listeners = [
            EventListener::new_with_options(&window(), "dragover", options, Event::prevent_default),
            EventListener::new_with_options(&window(), "drop", options, move |event| {
                on_drop(event.unchecked_ref(), &send);
            }),
        ];
        move || drop(listeners)
    });
    Html::default()
}

fn on_drop(event: &DragEvent, send: &Callback<CheckAction>) {
    let Some(data) = event.data_transfer() else { return };
    let text = transfer::plain_text(&data);
    let is_for_box =
        event.target_dyn_into::<Element>().is_some_and(|target| target.matches(":read-write") == Ok(true));
    let cards = event.target_dyn_into::<Element>().and_then(|target| target.closest(".check").ok()?);
    if data.files().is_some_and(|files| files.length() > 0) {
        input::read(data.files(), send);
    } else if is_for_box && text.len() <= MOST_SHOWN {
        return;
    } else if cards.is_some() && !text.is_empty() {
        send.emit(CheckAction::Replace(Ok(text)));
    }
    event.prevent_default();
}
