//! The ways in: typing, pasting, dropping or choosing a file, and examples.

use js_sys::{JsString, Reflect, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{DataTransfer, File, FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::draft::{Draft, MOST_SHOWN, change, on};
use crate::check::{TEXT_LIMIT, TOO_LONG, decode};
use crate::notation::grouped;
use crate::ui::parts::{button, card_head, failure};

/// The bytes that the box shows of a text that is too long for it.
const START_SHOWN: usize = 3_000;

const EXAMPLES: [(&str, &str); 4] = [
    ("A tutorial’s “solution”", "(3, 4, 1, 2)"),
    ("A grid", ". Q . .\n. . . Q\nQ . . .\n. . Q ."),
    ("A program’s output", "[1, 3, 5, 0, 2, 4]\n[2, 5, 1, 4, 0, 3]\n[1, 3, 5, 0, 2, 4]\n[4, 2, 0, 5, 1, 3]"),
    ("Nauck’s problem of 1850", "b4 d5"),
];

pub fn card(draft: &Draft) -> Html {
    let (is_held, bytes) = (draft.is_held, grouped(draft.text.len() as u64));
    let shown =
        if is_held { &draft.text[..draft.text.floor_char_boundary(START_SHOWN)] } else { &draft.text };
    let onchange = |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        read(input.files());
        // Choosing the same file again, perhaps mended, must count as a change.
        input.set_value("");
    };
    let tools = html! {
        <>
            <label class="button check-file">{ "Choose a file" }<input class="unseen" type="file" {onchange} /></label>
            { button("Clear", on(|draft, _| draft.replace(Ok(String::new())))).spent(draft.text.is_empty()).html() }
        </>
    };
    let oninput = on(|draft, event: InputEvent| {
        draft.edit(event.target_unchecked_into::<HtmlTextAreaElement>().value())
    });
    html! {
        <section class="card check-input">
            { card_head("Your boards", tools) }
            <textarea class="text" aria-label="Boards to check" placeholder="Type or paste here, or drop a file."
                spellcheck="false" autocapitalize="off" wrap="off" readonly={is_held} value={shown.to_owned()}
                {oninput} onpaste={on_paste} />
            if is_held {
                <p class="hint">
                    { format!("Only the start is shown, but all {bytes} bytes are checked.") }
                    { " Paste again to replace them." }
                </p>
            }
            { draft.trouble.as_deref().map(failure) }
        </section>
    }
}

pub fn examples() -> Html {
    html! {
        <>
            <h2 class="check-headline">{ "Is it a solution?" }</h2>
            <p>
                { "Give one board or a program’s whole output: grids, 0/1 matrices, lists, pairs, chess squares, \
                   FEN or JSON. Nothing leaves your browser. Or try one of these." }
            </p>
            <div class="check-examples">
                for (title, text) in EXAMPLES {
                    <button type="button" class="button"
                        onclick={on(move |draft, _| draft.replace(Ok(text.to_owned())))}>
                        <span>{ title }</span><code>{ text }</code>
                    </button>
                }
            </div>
        </>
    }
}

#[expect(clippy::needless_pass_by_value, reason = "a listener owns its event")]
fn on_paste(event: Event) {
    let Ok(data) = Reflect::get(&event, &"clipboardData".into()) else { return };
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    let pasted = data.unchecked_into::<DataTransfer>().get_data("text/plain").unwrap_or_default();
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
    // The browser's own paste can be undone, so it is left to do what it can.
    if area.read_only() || text.len() > MOST_SHOWN {
        event.prevent_default();
        change(|draft| draft.replace(Ok(text)));
    } else {
        change(Draft::forget_choices);
    }
}

#[expect(clippy::needless_pass_by_value, reason = "a listener owns its event")]
pub fn on_drop(event: DragEvent) {
    let Some(data) = event.data_transfer() else { return };
    let text = data.get_data("text/plain").unwrap_or_default();
    let is_for_box = event.target_dyn_into::<HtmlTextAreaElement>().is_some_and(|area| !area.read_only());
    if data.files().is_some_and(|files| files.length() > 0) {
        read(data.files());
    } else if is_for_box && text.len() <= MOST_SHOWN {
        return;
    } else if !text.is_empty() {
        change(|draft| draft.replace(Ok(text)));
    }
    event.prevent_default();
}

fn read(files: Option<FileList>) {
    if files.as_ref().is_some_and(|files| files.length() > 1) {
        return change(|draft| draft.replace(Err("Drop one file at a time.".to_owned())));
    }
    let Some(file) = files.and_then(|files| files.get(0)) else { return };
    spawn_local(async move {
        let text = text_of(&file).await.map_err(|cause| format!("{}: {cause}", file.name()));
        change(|draft| draft.replace(text));
    });
}

async fn text_of(file: &File) -> Result<String, String> {
    if file.size() > TEXT_LIMIT as f64 {
        return Err(TOO_LONG.to_owned());
    }
    let buffer = JsFuture::from(file.array_buffer()).await.map_err(|_| "The file could not be read.")?;
    let text = decode(&Uint8Array::new(&buffer).to_vec())?;
    if text.trim_start().is_empty() { Err("The file is empty.".to_owned()) } else { Ok(text) }
}
