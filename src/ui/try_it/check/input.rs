//! The ways in: typing, pasting, dropping or choosing a file, and examples.

use js_sys::{JsString, Reflect};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::transfer::{file_text, plain_text};
use crate::debug::program::REPAIRS;
use crate::prose::grouped;
use crate::state::try_it::{CheckAction, Checker, InputError, MOST_SHOWN};
use crate::ui::Page;
use crate::ui::try_it::check::editor::Editor;
use crate::ui::widgets::{button, card_head, failure};

/// The bytes that the box shows of a text that is too long for it.
const START_SHOWN: usize = 3_000;

const EXAMPLES: [(&str, &str); 5] = [
    ("A tutorial’s “solution”", "(3, 4, 1, 2)"),
    ("A grid", ". Q . .\n. . . Q\nQ . . .\n. . Q ."),
    ("A program’s output", "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[1, 3, 5, 0, 2, 4]\n[4, 2, 0, 5, 1, 3]"),
    ("A trace with a bug", "n = 4\n[1]\n[1, 3]\n[1, 3, 2]\n[1, 4]\n[1, 4, 2]"),
    ("Two queens to complete", "b4 d5"),
];

pub fn card(page: &Page, checker: &Checker, send: &Callback<CheckAction>) -> Html {
    let (is_cut_short, bytes) = (checker.is_cut_short, grouped(checker.text.len() as u64));
    let shown = if is_cut_short {
        &checker.text[..checker.text.floor_char_boundary(START_SHOWN)]
    } else {
        &checker.text
    };
    let (send_file, send_paste) = (send.clone(), send.clone());
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        read(input.files(), &send_file);
        // Choosing the same file again, perhaps mended, must count as a change.
        input.set_value("");
    };
    let tools = html! {
        <>
            if checker.replaced.is_some() {
                { button("Undo", send.reform(|_| CheckAction::Undo)).html() }
            }
            <label class="button file-button">{ "Choose a file" }<input class="unseen" type="file" {onchange} /></label>
            { button("Clear", send.reform(|_| CheckAction::Replace(Ok(String::new())))).dimmed(checker.text.is_empty()).html() }
        </>
    };
    let width = |line: &str| line.chars().map(|c| if c.is_ascii_graphic() || c == ' ' { 1 } else { 4 }).sum();
    let extent = checker
        .holds_program()
        .then(|| (shown.split('\n').count(), shown.lines().map(width).max().unwrap_or(0)));
    let oninput = send.reform(|event: InputEvent| {
        CheckAction::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    html! {
        <section class="card check-input">
            { card_head(if extent.is_some() { "Your program" } else { "Your text" }, tools) }
            <Editor {extent}>
                <textarea class="text" aria-label="Boards to check" placeholder="Paste here, or drop a file."
                    spellcheck="false" autocapitalize="off" wrap="off" readonly={is_cut_short} value={shown.to_owned()}
                    {oninput} onpaste={move |event| on_paste(&event, &send_paste)} />
            </Editor>
            if checker.holds_program() {
                { super::program::controls(page, checker) }
            }
            if is_cut_short {
                <p class="hint">
                    { format!("Only the start is shown, but all {bytes} bytes are checked.") }
                    { " Paste again to replace them." }
                </p>
            }
            if checker.is_too_long_to_keep() {
                <p class="hint" role="status">{ "A text over 1 MB is not kept for the next visit." }</p>
            }
            if let Some(error) = &checker.input_error {
                { failure(error) }
            }
        </section>
    }
}

pub fn examples(page: &Page, send: &Callback<CheckAction>) -> Html {
    html! {
        <>
            <h2 class="check-headline">{ "Debug your own N-Queens program" }</h2>
            <p>
                { "Paste a Python or JavaScript program, and the page runs it, draws its search and shows the first mistake. \
                For any other language, paste what the program prints. Nothing leaves your browser." }
            </p>
            <div class="check-examples">
                for (title, text) in EXAMPLES {
                    <button type="button" class="button"
                        onclick={send.reform(move |_| CheckAction::Replace(Ok(text.to_owned())))}>
                        <span>{ title }</span><code>{ text }</code>
                    </button>
                }
            </div>
            <p class="row">{ "Or find the bug in ours:" }{ (0..REPAIRS.len()).map(|index| crate::ui::learn::repair_link(page, index)).collect::<Html>() }</p>
            { super::unjudged::folded_how_to_print() }
        </>
    }
}

fn on_paste(event: &Event, send: &Callback<CheckAction>) {
    let Ok(data) = Reflect::get(event, &"clipboardData".into()) else { return };
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    let pasted = plain_text(data.unchecked_ref());
    if pasted.is_empty() {
        return;
    }
    let old = JsString::from(area.value());
    let [start, end] =
        [area.selection_start(), area.selection_end()].map(|at| at.ok().flatten().unwrap_or(0));
    let text = if area.read_only() || end - start == old.length() {
        pasted
    } else if pasted.len() > MOST_SHOWN {
        [old.slice(0, start).into(), pasted, old.slice(end, old.length()).into()].concat()
    } else {
        return;
    };
    // We take over only a long text or a read-only box. Otherwise the browser pastes, so that its Undo works.
    if area.read_only() || text.len() > MOST_SHOWN {
        event.prevent_default();
        send.emit(CheckAction::Replace(Ok(text)));
    } else {
        send.emit(CheckAction::ForgetChoices);
    }
}

pub fn read(files: Option<FileList>, send: &Callback<CheckAction>) {
    if files.as_ref().is_some_and(|files| files.length() > 1) {
        return send.emit(CheckAction::Replace(Err(InputError::SeveralFiles)));
    }
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    let send = send.clone();
    spawn_local(async move {
        let name = file.name();
        send.emit(CheckAction::Replace(file_text(file).await.map_err(|error| InputError::File(name, error))));
    });
}
