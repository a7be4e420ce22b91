/** Made by wasm-bindgen: fetches, compiles and starts the program. */
declare function wasm_bindgen(options: { module_or_path: string | BufferSource }): Promise<unknown>;

/** Only in a worker. */
declare function importScripts(...addresses: string[]): void;
