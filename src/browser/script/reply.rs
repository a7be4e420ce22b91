use js_sys::{Error, Function, Promise};
use wasm_bindgen::JsValue;

/// The means to settle a call's promise. Only the first use counts.
#[derive(Clone)]
pub struct Reply {
    resolve: Function,
    reject: Function,
}

impl Reply {
    /// Runs a call, which either refuses at once or keeps the reply for later.
    pub fn promise(call: impl Fn(Self) -> Result<(), String>) -> Promise {
        Promise::new(&mut |resolve, reject| {
            let reply = Self { resolve, reject };
            if let Err(cause) = call(reply.clone()) {
                reply.refuse(&cause);
            }
        })
    }

    pub fn give(&self, result: &JsValue) {
        let _ = self.resolve.call1(&JsValue::NULL, result);
    }

    pub fn refuse(&self, cause: &str) {
        let _ = self.reject.call1(&JsValue::NULL, &Error::new(cause));
    }

    pub fn overtake(&self) {
        self.refuse("This call was overtaken by a later one.");
    }
}
