//! The page. Trunk builds it for wasm.

fn main() {
    #[cfg(target_arch = "wasm32")]
    queenwalk::entry::app();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. Start it with scripts/serve.");
}
