//! `queenwalk.export`.

use wasm_bindgen::JsValue;

use super::Reply;
use crate::browser::Store;
use crate::state::Choice;
use crate::work::Answer;
use crate::work::export::{Colours, Extent, Product, Refusal, Wish};

pub fn export(store: &Store, kind: &JsValue, reply: Reply) -> Result<(), String> {
    let product = kind
        .as_string()
        .and_then(|word| Product::from_word(&word))
        .filter(|&product| product != Product::Worksheet)
        .ok_or("export takes tree-svg, board-svg, tree-tikz, tree-dot, steps-csv or solutions-text.")?;
    let job = store.model().export_job(Wish { product, extent: Extent::Screen, colours: Colours::Full });
    store.pool.see_through(job.into(), move |outcome| match outcome {
        Ok(Answer::Export(Ok(document))) => reply.give(&document.pages[0].as_str().into()),
        Ok(Answer::Export(Err(Refusal { message, .. }))) | Err(message) => reply.refuse(&message),
        Ok(_) => unreachable!("a job is answered in kind"),
    });
    Ok(())
}
