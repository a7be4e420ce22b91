//! The page. Trunk builds it for wasm.

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    queenwalk::entry::app();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("This program runs in a browser. Start it with scripts/serve.");
}
