//! A text that the user may take away as a file.

use gloo_file::Blob;
use yew::prelude::*;

use super::{Button, button};
use crate::platform::transfer;

/// A text area with more bytes than this takes the browser too long to lay out.
const LONGEST_SHOWN: usize = 30_000;

pub fn download_button(
    label: impl Into<AttrValue>,
    name: String,
    media_type: &'static str,
    text: AttrValue,
) -> Button {
    let save = move |_| transfer::download(&name, Blob::new_with_options(text.as_str(), Some(media_type)));
    button(label, save.into())
}

/// As many whole lines of the text as can be shown at once.
pub fn text_preview(label: &'static str, class: &'static str, text: &AttrValue) -> Html {
    let value = if text.len() > LONGEST_SHOWN {
        let start = &text[..text.floor_char_boundary(LONGEST_SHOWN)];
        let lines = start.rsplit_once('\n').map_or(start, |(lines, _)| lines);
        format!("{lines}\n… (Download and Copy give all of it)").into()
    } else {
        text.clone()
    };
    html! { <textarea class={classes!("text", class)} rows="14" wrap="off" readonly=true aria-label={label} {value} /> }
}

/// Lets the user choose a file, and gives its text, or `None` if it is too large or cannot be read.
pub fn file_button(label: &'static str, most_bytes: u64, ontext: Callback<Option<String>>) -> Html {
    let onchange = move |event: Event| {
        let input: web_sys::HtmlInputElement = event.target_unchecked_into();
        let Some(file) = input.files().and_then(|files| files.get(0)).map(gloo_file::File::from) else {
            return;
        };
        // Choosing the same file again must count as a change.
        input.set_value("");
        let ontext = ontext.clone();
        wasm_bindgen_futures::spawn_local(async move {
            ontext.emit(if file.size() > most_bytes {
                None
            } else {
                gloo_file::futures::read_as_text(&file).await.ok()
            });
        });
    };
    html! { <label class="button file-button">{ label }<input class="unseen" type="file" {onchange} /></label> }
}
