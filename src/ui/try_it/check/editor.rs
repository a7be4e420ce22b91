//! The text box. A program in it gets line numbers, and its running line is lit.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    /// The lines to number, and the characters of the longest, if the text is a program.
    pub extent: Option<(usize, usize)>,
    pub children: Html,
}

/// The text area is as large as its text and lies over the numbers, so the two scroll as one.
#[component]
pub fn Editor(EditorProps { extent, children }: &EditorProps) -> Html {
    let (lines, width) = extent.unwrap_or_default();
    html! {
        <div class={classes!("editor", extent.map(|_| "numbered"))} style={format!("--lines:{lines};--width:{width}")}>
            <ol aria-hidden="true">for _ in 0..lines { <li /> }</ol>
            { children.clone() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct LitLineProps {
    pub line: u32,
    pub is_wrong: bool,
}

/// Lights a line of the editor directly, so that a step does not draw the text box again.
#[component]
pub fn LitLine(&LitLineProps { line, is_wrong }: &LitLineProps) -> Html {
    use_effect_with((line, is_wrong), |&(line, is_wrong)| {
        let lit = light(line, is_wrong);
        move || drop(lit.map(|lit| lit.remove_attribute("class")))
    });
    Html::default()
}

fn light(line: u32, is_wrong: bool) -> Option<HtmlElement> {
    let editor: Element = crate::platform::document().query_selector(".editor").ok()??;
    let lit: HtmlElement = editor.query_selector(&format!("li:nth-child({line})")).ok()??.unchecked_into();
    lit.set_class_name(if is_wrong { "lit wrong" } else { "lit" });
    let (top, spare) = (lit.offset_top(), editor.client_height() - 2 * lit.offset_height());
    if !(top - spare..=top).contains(&editor.scroll_top()) {
        editor.set_scroll_top(top - spare / 2);
    }
    Some(lit)
}
