//! `queenwalk.export`.

use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use super::{CallError, Resolver};
use crate::choice::Choice;
use crate::export::{ExportFormat, ExportRequest};
use crate::platform::{Store, gif};

pub fn export(store: &Store, kind: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let offered = || {
        ExportFormat::all()
            .into_iter()
            .filter(|&format| !format.is_printed() && format != ExportFormat::DrawingSvg)
    };
    let format = offered().find(|format| *kind == format.word()).ok_or_else(|| {
        let words: Vec<&str> = offered().map(ExportFormat::word).collect();
        CallError::BadArgument(format!("export takes one of {}.", words.join(", ")))
    })?;
    let (store, request) = (store.clone(), store.model().export_request(format));
    spawn_local(async move {
        match file(&store, request).await {
            Ok(file) => resolver.give(&file),
            Err(error) => resolver.refuse(error),
        }
    });
    Ok(())
}

async fn file(store: &Store, request: ExportRequest) -> Result<JsValue, Box<dyn std::error::Error>> {
    let (options, export) = (request.options, store.answer(request).await??);
    if options.format == ExportFormat::StepsGif {
        let bytes = gif::animate(store, &export.files, options.colours, |_| true).await?;
        return Ok(Uint8Array::from(&bytes[..]).into());
    }
    Ok(export.files[0].text.as_str().into())
}
