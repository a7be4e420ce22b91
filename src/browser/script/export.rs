//! `queenwalk.export`.

use std::rc::Rc;

use js_sys::{Error, Promise};
use wasm_bindgen::JsValue;

use super::value::refusal;
use crate::browser::Store;
use crate::state::Choice;
use crate::work::Answer;
use crate::work::export::{Colours, Extent, Product, Refusal, Wish};

pub fn export(store: &Store, kind: &JsValue) -> Promise {
    let product = kind.as_string().and_then(|word| Product::from_word(&word));
    let Some(product) = product.filter(|&product| product != Product::Worksheet) else {
        return refusal(
            "export takes tree-svg, board-svg, tree-tikz, tree-dot, steps-csv or solutions-text.",
        );
    };
    let job =
        Rc::new(store.model().export_job(Wish { product, extent: Extent::Screen, colours: Colours::Full }));
    Promise::new(&mut |resolve, reject| {
        store.see_through(job.clone(), move |outcome| {
            let _ = match outcome {
                Ok(Answer::Export(Ok(document))) => {
                    resolve.call1(&JsValue::NULL, &document.pages[0].as_str().into())
                }
                Ok(Answer::Export(Err(Refusal { message, .. }))) | Err(message) => {
                    reject.call1(&JsValue::NULL, &Error::new(&message))
                }
                Ok(_) => unreachable!("a job is answered in kind"),
            };
        });
    })
}
