//! The page's end of `web/run/host.js`, which is loaded when the first program runs.

use std::cell::RefCell;

use js_sys::{Array, Function, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AbortController, HtmlElement};

use super::{Store, document, window};
use crate::choice::Choice;
use crate::debug::program::{Report, UserProgram};
use crate::state::Action;
use crate::state::try_it::{CheckAction, RunAction};

thread_local! {
    /// Stops the run that the Debug screen has asked for.
    static STOPPER: RefCell<Option<AbortController>> = const { RefCell::new(None) };
}

impl Store {
    /// Stops the screen's last run, and starts another if there is one.
    pub(super) fn run_program(&self, program: Option<UserProgram>) {
        let stopper = program.as_ref().and_then(|_| AbortController::new().ok());
        STOPPER.replace(stopper.clone()).iter().for_each(AbortController::abort);
        let Some((program, stopper)) = program.zip(stopper) else { return };
        let store = self.clone();
        spawn_local(async move {
            let send = move |action| store.dispatch(Action::Check(CheckAction::Run(action)));
            let on_progress = send.clone();
            let report =
                run(&program, &stopper, move |fraction| on_progress(RunAction::Loaded(fraction))).await;
            send(RunAction::Ended(program, report));
        });
    }
}

/// The error is a message for the user.
pub async fn run(
    program: &UserProgram,
    stopper: &AbortController,
    on_progress: impl Fn(f64) + 'static,
) -> Result<Report, String> {
    let host = host().await.ok_or("The sandbox could not be loaded. Check the connection, and try again.")?;
    let on_progress = Closure::<dyn Fn(f64)>::new(on_progress).into_js_value();
    let arguments = Array::of4(
        &program.language.word().into(),
        &program.request().into(),
        &on_progress,
        &stopper.signal(),
    );
    let started = host.apply(&JsValue::NULL, &arguments).unwrap_or_default();
    match JsFuture::from(Promise::resolve(&started)).await {
        Ok(bytes) => Ok(Report::new(Uint8Array::new(&bytes).to_vec())),
        Err(error) => Err(error.unchecked_into::<js_sys::Error>().message().into()),
    }
}

async fn host() -> Option<Function> {
    let installed = || Reflect::get(&window(), &"queenwalkSandbox".into()).ok()?.dyn_into().ok();
    if installed().is_none() {
        let script: HtmlElement = document().create_element("script").ok()?.unchecked_into();
        script.set_attribute("src", &format!("run/host.js?{}", super::release().unwrap_or_default())).ok()?;
        let loaded = Promise::new(&mut |resolve, reject| {
            script.set_onload(Some(&resolve));
            script.set_onerror(Some(&reject));
        });
        gloo_utils::body().append_child(&script).ok()?;
        JsFuture::from(loaded).await.ok()?;
    }
    installed()
}
