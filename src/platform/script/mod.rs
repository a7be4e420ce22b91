//! `window.queenwalk`, for slide decks, course pages and tests. `docs/links.md` describes it.

mod count;
mod examine;
mod export;
mod moves;
mod pending;
mod promise;
mod solve;
mod state;
mod value;

use js_sys::{Promise, Reflect};
use wasm_bindgen::JsValue;
use wasm_bindgen::closure::Closure;

pub use pending::Script;

use super::{Store, window};
use promise::{CallError, Resolver};

/// Takes the call's first argument. An error is a refusal that needs no waiting.
type Call = fn(&Store, &JsValue, Resolver) -> Result<(), CallError>;

const CALLS: [(&str, Call); 9] = [
    ("open", moves::open),
    ("step", moves::step),
    ("state", |store, _, resolver| {
        resolver.give(&state::of(&store.model()));
        Ok(())
    }),
    ("link", |store, _, resolver| {
        resolver.give(&store.link().into());
        Ok(())
    }),
    ("check", examine::check),
    ("replay", examine::replay),
    ("count", count::count),
    ("export", export::export),
    ("solve", solve::solve),
];

pub fn offer(store: &Store) {
    let functions = CALLS.map(|(name, call)| {
        let store = store.clone();
        let function = move |argument| Resolver::promise(|resolver| call(&store, &argument, resolver));
        (name, Closure::<dyn Fn(JsValue) -> Promise>::new(function).into_js_value())
    });
    let examiner = store.clone();
    let examine = move |text, options| {
        Resolver::promise(|resolver| examine::examine(&examiner, &text, &options, resolver))
    };
    let examine = ("examine", Closure::<dyn Fn(JsValue, JsValue) -> Promise>::new(examine).into_js_value());
    let _ =
        Reflect::set(&window(), &"queenwalk".into(), &value::object(&[&functions[..], &[examine]].concat()));
    if let Ok(ready) = web_sys::Event::new("queenwalk-ready") {
        let _ = window().dispatch_event(&ready);
    }
}
