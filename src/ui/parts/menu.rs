use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, Node};
use yew::prelude::*;

use super::Icon;
use crate::browser::document;

/// A button that drops a panel of rarer controls. `class` says which way it opens.
pub fn menu(label: &'static str, icon: Icon, class: &'static str, content: Html) -> Html {
    html! {
        <details class={classes!("menu", class)} name="menu">
            <summary class="button" title={label}>{ icon.html() }<span class="label">{ label }</span></summary>
            <div class="menu-panel">{ content }</div>
        </details>
    }
}

pub fn close_menus_on_click_away() {
    let open_menu = || document().query_selector("details.menu[open]").ok().flatten();
    EventListener::new(&document(), "pointerdown", move |event| {
        let target = event.target_dyn_into::<Node>();
        if let Some(menu) = open_menu().filter(|menu| !menu.contains(target.as_ref())) {
            let _ = menu.remove_attribute("open");
        }
    })
    .forget();
    EventListener::new(&document(), "keydown", move |event| {
        let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape");
        if let Some(menu) = open_menu().filter(|_| is_escape) {
            let _ = menu.remove_attribute("open");
            let _ = menu.first_element_child().map(|summary| summary.unchecked_into::<HtmlElement>().focus());
        }
    })
    .forget();
}
