//! Text that shrinks until all of it shows.

use gloo_events::EventListener;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::platform::window;

/// Below this share of its size, text scrolls instead.
const LEAST_PERCENT: u32 = 35;

#[derive(PartialEq, Properties)]
pub struct FittedProps {
    pub class: &'static str,
    pub children: Html,
}

/// The style sheet must limit its height. A screen reader is told when it changes.
#[component]
pub fn Fitted(FittedProps { class, children }: &FittedProps) -> Html {
    let node = use_node_ref();
    use_effect_with((node.clone(), children.clone()), |(node, _)| {
        let node = node.clone();
        let refit = move || node.cast::<HtmlElement>().iter().for_each(fit);
        refit();
        let listener = EventListener::new(&window(), "resize", move |_| refit());
        move || drop(listener)
    });
    html! { <div ref={node} class={*class} aria-live="polite">{ children.clone() }</div> }
}

fn fit(element: &HtmlElement) {
    for percent in (LEAST_PERCENT..=100).rev().step_by(5) {
        let _ = element.style().set_property("font-size", &format!("{percent}%"));
        if element.scroll_height() <= element.client_height() + 1 {
            return;
        }
    }
}
