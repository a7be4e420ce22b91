//! Terms that explain themselves under the pointer, on a tap, or with the focus.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::platform::{document, window};
use crate::teach::glossary::explained;

const MARGIN: f64 = 6.0;

/// `takes_tab` is for a text that stays, as a running sentence would keep changing the order of Tab.
pub fn with_terms(text: &str, takes_tab: bool) -> Html {
    let piece = |(words, term): (&str, Option<&crate::teach::glossary::Term>)| match term {
        Some(term) => html! {
            <span class="term" tabindex={takes_tab.then_some("0")} aria-description={term.meaning}>{ words }</span>
        },
        None => Html::from(words),
    };
    explained(text).into_iter().map(piece).collect()
}

/// One tip serves every term. It lies outside the cards, which would cut it off.
pub fn watch_terms() {
    let tip: HtmlElement = document().create_element("div").unwrap_throw().unchecked_into();
    let _ = tip.set_attribute("role", "tooltip");
    tip.set_hidden(true);
    let _ = gloo_utils::body().append_child(&tip);
    for kind in ["mouseover", "click", "focusin", "keydown"] {
        let tip = tip.clone();
        EventListener::new(&document(), kind, move |event| {
            let term = event
                .target_dyn_into::<Element>()
                .filter(|target| kind != "keydown" && target.matches(".term") == Ok(true));
            if term.is_some() || !tip.hidden() {
                tip.set_hidden(term.is_none());
            }
            if let Some(term) = term {
                show_beside(&tip, &term);
            }
        })
        .forget();
    }
}

fn show_beside(tip: &HtmlElement, term: &Element) {
    tip.set_text_content(term.get_attribute("aria-description").as_deref());
    let (word, own) = (term.get_bounding_client_rect(), tip.get_bounding_client_rect());
    let room = window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(0.0);
    let left = word.left().min(room - own.width() - MARGIN).max(MARGIN);
    let above = word.top() - own.height() - MARGIN;
    let top = if above > MARGIN { above } else { word.bottom() + MARGIN };
    let _ = tip.style().set_property("translate", &format!("{left:.0}px {top:.0}px"));
}
