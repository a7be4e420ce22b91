/** Made by wasm-bindgen: fetches, compiles and starts the program. */
declare function wasm_bindgen(options: { module_or_path: string | BufferSource | Response }): Promise<unknown>;

/** Only in a worker. */
declare function importScripts(...addresses: string[]): void;

/** Only in the service worker: a hash of the whole site, and the hash of each file, with "" for the page. */
declare const RELEASE: string;
declare const FILES: Record<string, string>;

/** What the service worker uses of its scope. TypeScript's own types for it clash with the DOM's. */
interface ServiceWorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: "install" | "activate",
    listener: (event: { waitUntil(work: Promise<void>): void }) => void,
  ): void;
  addEventListener(
    type: "fetch",
    listener: (event: {
      request: Request;
      respondWith(response: Promise<Response>): void;
      waitUntil(work: Promise<void>): void;
    }) => void,
  ): void;
}

/** Only in the worker that runs JavaScript: Acorn, with its walker. */
declare const acorn: any;
