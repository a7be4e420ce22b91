//! `queenwalk.export`.

use wasm_bindgen::JsValue;

use super::{CallError, Resolver};
use crate::choice::Choice;
use crate::figure::export::{Colours, ExportFormat, ExportOptions, Extent};
use crate::platform::Store;

pub fn export(store: &Store, kind: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let format = kind
        .as_string()
        .and_then(|word| ExportFormat::from_word(&word))
        .filter(|format| !format.is_handout())
        .ok_or("export takes tree-svg, board-svg, tree-tikz, tree-dot, steps-csv or solutions-text.")?;
    let options = ExportOptions { format, extent: Extent::Screen, colours: Colours::Full };
    store.ask(store.model().export_request(options), move |outcome| match outcome {
        Ok(Ok(document)) => resolver.give(&document.pages[0].as_str().into()),
        Ok(Err(error)) => resolver.refuse(error),
        Err(error) => resolver.refuse(error),
    });
    Ok(())
}
