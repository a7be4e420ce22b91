use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};
use yew::prelude::*;

use super::Icon;
use crate::platform::document;

/// A button that drops a panel of rarer controls. `class` says which way it opens.
pub fn menu(label: &'static str, icon: Icon, class: &'static str, content: Html) -> Html {
    html! {
        <details class={classes!("menu", class)} name="menu">
            <summary class="button" title={label}>{ icon.html() }<span class="label">{ label }</span></summary>
            <div class="menu-panel">{ content }</div>
        </details>
    }
}

/// Like a select, for choices that need a line of explanation. Fill it with [`menu_item`]s.
pub fn picker(label: &'static str, picked: &'static str, items: Html) -> Html {
    html! {
        <div class="field">
            <span aria-hidden="true">{ label }</span>
            <details class="menu picker" name="menu">
                <summary class="button" aria-label={format!("{label}: {picked}")}>{ picked }</summary>
                <div class="menu-panel items">{ items }</div>
            </details>
        </div>
    }
}

/// A choice that closes its menu.
pub fn menu_item(title: &'static str, explanation: String, is_current: bool, onpick: Callback<()>) -> Html {
    let onclick = move |event: MouseEvent| {
        // A click with no count came from the keyboard, which needs its place back.
        close_menu(event.detail() == 0);
        onpick.emit(());
    };
    html! {
        <button type="button" class="item" aria-current={is_current.then_some("true")} {onclick}>
            <strong>{ title }</strong><span>{ explanation }</span>
        </button>
    }
}

fn open_menu() -> Option<Element> {
    document().query_selector("details.menu[open]").ok()?
}

pub fn close_menu(gives_back_focus: bool) {
    let Some(menu) = open_menu() else { return };
    let _ = menu.remove_attribute("open");
    if let Some(summary) = menu.first_element_child().filter(|_| gives_back_focus) {
        let _ = summary.unchecked_into::<HtmlElement>().focus();
    }
}

pub fn close_menus_on_click_away() {
    EventListener::new(&document(), "pointerdown", move |event| {
        let target = event.target_dyn_into::<Node>();
        if open_menu().is_some_and(|menu| !menu.contains(target.as_ref())) {
            close_menu(false);
        }
    })
    .forget();
    EventListener::new(&document(), "keydown", move |event| {
        let is_escape = event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape");
        if is_escape {
            close_menu(true);
        }
    })
    .forget();
}
