//! The page's ties to the browser. Nothing here decides what is shown.

mod address;
mod count;
mod crash;
mod frames;
mod huge;
pub mod image;
mod pool;
mod script;
pub mod storage;
mod store;
mod theme;
pub mod transfer;

pub use address::page_address;
pub use count::{Count, Report};
pub use huge::Solved;
pub use pool::Outcome;
pub use store::Store;

use wasm_bindgen::UnwrapThrowExt;

pub fn window() -> web_sys::Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
