//! `queenwalk.count`.

use wasm_bindgen::JsValue;

use super::value::{field, object, whole};
use super::{CallError, Resolver};
use crate::jobs::Reply;
use crate::platform::Store;
use crate::queens::count::CountCheckpoint;
use crate::queens::count::meet::MAX_N;
use crate::state::count::CountRun;

pub struct CountCall {
    pub run: CountRun,
    pub resolver: Resolver,
}

pub fn count(store: &Store, options: &JsValue, resolver: Resolver) -> Result<(), CallError> {
    let n = whole(&field(options, "n")).filter(|n| (1.0..=MAX_N.into()).contains(n)).ok_or_else(|| {
        CallError::BadArgument(format!("count takes {{n}}, where n is a whole number from 1 to {MAX_N}."))
    })?;
    let workers = field(options, "workers");
    let workers = if workers.is_undefined() { Some(f64::MAX) } else { whole(&workers) }
        .filter(|&workers| workers >= 1.0)
        .ok_or("workers must be a whole number from 1.")?;
    if let Some(earlier) = store.script.count.take() {
        earlier.resolver.overtake();
    }
    let mut device = store.model().device;
    device.workers = device.workers.min(workers as usize);
    // The page's own counts are numbered up from 0, so these go down from the top.
    let id = u32::MAX - store.script.counts_begun.replace(store.script.counts_begun.get() + 1);
    let run = CountRun::new(CountCheckpoint::new(n as u8), id, device)?;
    store.script.count.replace(Some(CountCall { run, resolver }));
    store.hand_out_jobs();
    Ok(())
}

impl CountCall {
    /// Takes a reply, and says whether the call is over.
    pub fn finishes_with(&mut self, reply: &Reply) -> bool {
        match self.run.accept(reply).map(|_| self.run.checkpoint.totals()) {
            Ok(None) => return false,
            Ok(Some((total, unique))) => self
                .resolver
                .give(&object(&[("total", total.to_string().into()), ("unique", unique.to_string().into())])),
            Err(error) => self.resolver.refuse(error),
        }
        true
    }
}
