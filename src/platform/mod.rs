//! The page's ties to the browser. Nothing here decides what is shown.

mod address;
mod crash;
mod device;
pub mod embedding;
mod frames;
pub mod gif;
pub mod image;
mod jobs;
mod last_link;
mod pool;
mod sandbox;
mod saving;
mod script;
mod storage;
mod store;
pub mod transfer;

pub use address::page_address;
pub use gloo_utils::{document, window};
pub use store::Store;

/// The name under which the service worker keeps this page's files, if the site has one.
fn release() -> Option<String> {
    document().query_selector("meta[name=release]").ok()??.get_attribute("content")
}

/// Milliseconds since the page began to load.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}
