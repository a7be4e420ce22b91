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
