//! The text of a paste, a drop or a file.
//!
//! wasm-bindgen copies a string a character at a time, which for megabytes holds up the page. So these texts
//! come over as bytes.

use gloo_file::futures::{read_as_bytes, read_as_text};
use js_sys::JsString;
use wasm_bindgen::prelude::*;
use web_sys::{DataTransfer, File};

use crate::debug::check::TEXT_LIMIT;
use crate::state::try_it::{FileError, text_of_file};

// web-sys has these too, but with Rust's strings.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;

    type Transfer;

    #[wasm_bindgen(method, js_name = getData)]
    fn get_data(this: &Transfer, format: &str) -> JsString;
}

pub fn plain_text(data: &DataTransfer) -> String {
    let text = data.unchecked_ref::<Transfer>().get_data("text/plain");
    String::from_utf8(TextEncoder::new().encode(&text)).expect("a TextEncoder writes UTF-8")
}

/// A file is UTF-8, or else what its byte order mark names, which the browser decodes.
pub async fn file_text(file: File) -> Result<String, FileError> {
    if file.size() > TEXT_LIMIT as f64 {
        return Err(FileError::TooLong);
    }
    let file = gloo_file::File::from(file);
    let bytes = read_as_bytes(&file).await.map_err(|_| FileError::Unreadable)?;
    text_of_file(match String::from_utf8(bytes) {
        Ok(text) => text,
        Err(_) => read_as_text(&file).await.map_err(|_| FileError::Unreadable)?,
    })
}
