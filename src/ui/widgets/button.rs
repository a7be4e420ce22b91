use yew::prelude::*;

use super::Icon;
use crate::search::Direction;
use crate::state::Action;
use crate::state::kept::Versions;
use crate::ui::page::Page;

/// A button being put together. Its label is always its accessible name, shown or not.
pub struct Button {
    label: AttrValue,
    onclick: Callback<MouseEvent>,
    icon: Option<Icon>,
    class: Classes,
    key: Option<&'static str>,
    is_pressed: Option<bool>,
}

pub fn button(label: impl Into<AttrValue>, onclick: Callback<MouseEvent>) -> Button {
    Button {
        label: label.into(),
        onclick,
        icon: None,
        class: classes!("button"),
        key: None,
        is_pressed: None,
    }
}

/// The main button of whatever can run. While that runs, it says "Pause" and not `label`.
pub fn run_button(label: &'static str, is_running: bool, onclick: Callback<MouseEvent>) -> Button {
    let (label, icon) = if is_running { ("Pause", Icon::PAUSE) } else { (label, Icon::RUN) };
    button(label, onclick).icon(icon).class("primary").key("Space")
}

/// Brings back a version that was set aside. Each press shows the next one, and none is lost.
pub fn earlier_button(page: &Page, versions: Option<Versions>) -> Html {
    let Some(versions) = versions else { return Html::default() };
    let label = if versions.count > 1 {
        format!("Earlier versions ({})", versions.count)
    } else {
        "Earlier version".to_owned()
    };
    button(label, page.on_click(Action::BringBack(versions))).html()
}

/// The buttons for the previous and the next of `count` things. `at` counts from 0.
pub fn step_buttons(noun: &str, at: u32, count: u32, onstep: &Callback<Direction>) -> Html {
    let step = |word: &str, way, is_at_end| {
        button(format!("{word} {noun}"), onstep.reform(move |_| way)).dimmed(is_at_end)
    };
    html! {
        <>
            { step("Previous", Direction::Back, at == 0).only_icon(Icon::BACK).key("P or ←").html() }
            { step("Next", Direction::Forward, at + 1 >= count).only_icon(Icon::STEP).key("N or →").html() }
        </>
    }
}

impl Button {
    /// An icon beside the label. Where room is short, only the icon shows.
    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn only_icon(self, icon: Icon) -> Self {
        self.icon(icon).class("only-icon")
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class.push(class);
        self
    }

    /// Dims a button that has nothing to do now. It stays enabled, so that it keeps the focus.
    pub fn dimmed(self, is_dimmed: bool) -> Self {
        if is_dimmed { self.class("dimmed") } else { self }
    }

    /// The key that does the same, as Help shows it. The tooltip names it.
    pub fn key(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn pressed(self, is_pressed: bool) -> Self {
        Self { is_pressed: Some(is_pressed), ..self }
    }

    pub fn html(self) -> Html {
        let Self { label, onclick, icon, class, key, is_pressed } = self;
        let title = key.map(|key| format!("{label} ({key})")).or(icon.map(|_| label.to_string()));
        html! {
            <button type="button" {class} {title} {onclick}
                aria-pressed={is_pressed.map(|is| is.to_string())}>
                { icon.map(Icon::html) }
                <span class="label">{ label }</span>
            </button>
        }
    }
}
