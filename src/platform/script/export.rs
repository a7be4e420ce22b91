//! `queenwalk.export`.

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{CallError, Resolver};
use crate::choice::Choice;
use crate::figure::export::{Colours, ExportFormat, ExportOptions, Extent, Medium};
use crate::platform::{Store, animation};

pub fn export(store: &Store, kind: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    match kind.as_string().as_deref() {
        Some("steps-gif") => slides(store, Medium::Gif, resolver),
        Some("steps-beamer") => slides(store, Medium::Beamer, resolver),
        _ => return file(store, kind, resolver),
    }
    Ok(())
}

fn slides(store: &Store, medium: Medium, resolver: Resolver) {
    let options =
        ExportOptions { format: ExportFormat::Slides, extent: Extent::Screen, colours: Colours::Full };
    let (model, asker) = (store.model(), store.clone());
    store.ask(model.slides_request(options, model.slide_options(medium)), move |outcome| match outcome {
        Ok(Ok(document)) if medium == Medium::Gif => {
            let document = document.clone();
            spawn_local(async move {
                match animation::gif(&asker, &document.pages, options.colours, |_| true).await {
                    Ok(file) => resolver.give(&Uint8Array::from(&file[..])),
                    Err(error) => resolver.refuse(error),
                }
            });
        }
        Ok(Ok(document)) => resolver.give(&document.pages[0].as_str().into()),
        Ok(Err(error)) => resolver.refuse(error),
        Err(error) => resolver.refuse(error),
    });
}

fn file(store: &Store, kind: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let format = kind
        .as_string()
        .and_then(|word| ExportFormat::from_word(&word))
        .filter(|format| !format.is_handout())
        .ok_or("export takes tree-svg, board-svg, figure-svg, tree-tikz, tree-dot, steps-csv, steps-gif, steps-beamer, domains-csv, domains-text, domains-tex or solutions-text.")?;
    let options = ExportOptions { format, extent: Extent::Screen, colours: Colours::Full };
    store.ask(store.model().export_request(options), move |outcome| match outcome {
        Ok(Ok(document)) => resolver.give(&document.pages[0].as_str().into()),
        Ok(Err(error)) => resolver.refuse(error),
        Err(error) => resolver.refuse(error),
    });
    Ok(())
}
