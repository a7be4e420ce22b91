//! The other files of the site: the whole page as one file, and the manual.

use yew::prelude::*;

use crate::platform::document;

pub fn offline_offer(is_framed: bool) -> Html {
    // A frame may forbid downloads, and gives no sign of it.
    let Some(file) = announced("single-file").filter(|_| !is_framed) else { return Html::default() };
    html! { <div class="row"><a class="button" href={file.clone()} download={file}>{ "Download Queenwalk as one file" }</a></div> }
}

/// Only a build that made a file names it, and the single file names none.
pub fn announced(name: &str) -> Option<String> {
    document().query_selector(&format!("meta[name={name}]")).ok()??.get_attribute("content")
}
