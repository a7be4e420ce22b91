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

/// A [`picker`] with no label beside it, for a choice that most visitors leave alone.
pub fn quiet_picker(label: &'static str, picked: &str, is_default: bool, items: Html) -> Html {
    let name = format!("{label}: {picked}");
    html! {
        <details class="menu picker at-right" name="menu">
            <summary class="button" aria-label={name.clone()}>
                <span class="picked">{ if is_default { label.to_owned() } else { name } }</span>
            </summary>
            <div class="menu-panel items">{ items }</div>
        </details>
    }
}

/// Like a select, for choices that need a line of explanation. Fill it with [`menu_item`]s.
pub fn picker(label: &'static str, picked: impl Into<AttrValue>, items: Html) -> Html {
    let picked = picked.into();
    html! {
        <div class="field">
            <span aria-hidden="true">{ label }</span>
            <details class="menu picker" name="menu">
                <summary class="button" aria-label={format!("{label}: {picked}")}>
                    <span class="picked">{ picked }</span>
                </summary>
                <div class="menu-panel items">{ items }</div>
            </details>
        </div>
    }
}

#[derive(PartialEq)]
pub struct MenuGroup {
    pub title: &'static str,
    /// What is in it, shown while it is folded.
    pub outline: &'static str,
    pub is_current: bool,
    pub content: Html,
}

#[derive(PartialEq, Properties)]
pub struct GroupedPickerProps {
    pub label: &'static str,
    pub picked: &'static str,
    /// What else has been chosen in the menu.
    pub detail: Option<String>,
    pub groups: Vec<MenuGroup>,
}

/// A [`picker`] that unfolds one group at a time. It opens on the group of the current choice.
#[component]
pub fn GroupedPicker(GroupedPickerProps { label, picked, detail, groups }: &GroupedPickerProps) -> Html {
    let current = groups.iter().position(|group| group.is_current).unwrap_or(0);
    // Set on opening, so that a choice does not fold its group away under the pointer.
    let unfolded = use_state(|| current);
    let unfold = |index: usize| {
        let unfolded = unfolded.setter();
        move |_: MouseEvent| unfolded.set(index)
    };
    // In a low window, the group that opens may lie below the panel's edge.
    let panel = use_node_ref();
    use_effect_with((panel.clone(), *unfolded), |(panel, index)| {
        let Some(panel) = panel.cast::<Element>() else { return };
        if let Ok(Some(group)) = panel.query_selector(&format!(".fold:nth-child({})", index + 1)) {
            panel.set_scroll_top(group.unchecked_into::<HtmlElement>().offset_top());
        }
    });
    let group = |(index, group): (usize, &MenuGroup)| {
        let is_unfolded = index == *unfolded;
        html! {
            <div class="fold">
                <button type="button" class="item" aria-expanded={is_unfolded.to_string()} onclick={unfold(index)}>
                    <strong>{ group.title }</strong><span>{ group.outline }</span>
                </button>
                { is_unfolded.then(|| group.content.clone()) }
            </div>
        }
    };
    let detail = detail.as_ref().map(|detail| format!(", {detail}"));
    let name = format!("{label}: {picked}{}", detail.as_deref().unwrap_or(""));
    html! {
        <div class={classes!("field", detail.is_some().then_some("detailed"))}>
            <span aria-hidden="true">{ *label }</span>
            <details class="menu picker" name="menu">
                <summary class="button" aria-label={name} onclick={unfold(current)}>
                    <span class="picked">{ *picked }<span class="detail">{ detail }</span></span>
                </summary>
                <div ref={panel} class="menu-panel items">{ groups.iter().enumerate().map(group).collect::<Html>() }</div>
            </details>
        </div>
    }
}

/// A choice that closes its menu.
pub fn menu_item(
    title: impl Into<AttrValue>,
    explanation: String,
    is_current: bool,
    onpick: Callback<()>,
) -> Html {
    let onclick = move |event: MouseEvent| {
        // A click with a `detail` of 0 came from the keyboard, so the focus goes back to the menu's button.
        close_menu(event.detail() == 0);
        onpick.emit(());
    };
    html! {
        <button type="button" class="item" aria-current={is_current.then_some("true")} {onclick}>
            <strong>{ title.into() }</strong><span>{ explanation }</span>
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
