use std::fmt::Display;

use js_sys::{Error, Function, Promise};
use wasm_bindgen::JsValue;

use crate::queens::huge::PuzzleError;
use crate::state::count::CountError;

/// Why a call is refused at once.
#[derive(Debug, thiserror::Error)]
pub enum CallError {
    /// Says what the call takes.
    #[error("{0}")]
    BadArgument(String),
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    #[error(transparent)]
    Count(#[from] CountError),
}

impl From<&str> for CallError {
    fn from(usage: &str) -> Self {
        Self::BadArgument(usage.to_owned())
    }
}

/// The means to settle a call's promise. Only the first use counts.
#[derive(Clone)]
pub struct Resolver {
    resolve: Function,
    reject: Function,
}

impl Resolver {
    /// Runs a call, which either refuses at once or keeps the resolver for later.
    pub fn promise(call: impl Fn(Self) -> Result<(), CallError>) -> Promise {
        Promise::new(&mut |resolve, reject| {
            let resolver = Self { resolve, reject };
            if let Err(cause) = call(resolver.clone()) {
                resolver.refuse(cause);
            }
        })
    }

    pub fn give(&self, result: &JsValue) {
        let _ = self.resolve.call1(&JsValue::NULL, result);
    }

    pub fn refuse(&self, cause: impl Display) {
        let _ = self.reject.call1(&JsValue::NULL, &Error::new(&cause.to_string()));
    }

    pub fn overtake(&self) {
        self.refuse("This call was overtaken by a later one.");
    }
}
