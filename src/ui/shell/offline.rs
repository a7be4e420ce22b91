//! The offer of the whole page as one file.

use yew::prelude::*;

use crate::platform::document;

pub fn offer(is_framed: bool) -> Html {
    // A frame may forbid downloads, and gives no sign of it.
    let Some(file) = single_file().filter(|_| !is_framed) else { return Html::default() };
    html! {
        <p>
            <strong>{ "No network in the hall? " }</strong>
            <a href={file.clone()} download={file}>{ "Download Queenwalk as one file" }</a>
            { ". It opens by double click, even from a USB stick." }
        </p>
    }
}

/// Only a build that made the file names it, and the file does not name itself.
fn single_file() -> Option<String> {
    document().query_selector("meta[name=single-file]").ok()??.get_attribute("content")
}
