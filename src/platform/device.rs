use js_sys::Reflect;

use super::window;
use crate::state::Device;

const MOST_WORKERS: usize = 16;
/// For the browsers that do not tell.
const USUAL_GIGABYTES: f64 = 4.0;

pub fn device() -> Device {
    let window = window();
    let told = Reflect::get(&window.navigator(), &"deviceMemory".into()).ok();
    let gigabytes = told.and_then(|value| value.as_f64()).unwrap_or(USUAL_GIGABYTES);
    let motion = window.match_media("(prefers-reduced-motion: reduce)").ok().flatten();
    Device {
        workers: (window.navigator().hardware_concurrency() as usize).clamp(1, MOST_WORKERS),
        spare_memory: (gigabytes * f64::from(1 << 30) / 4.0) as u64,
        reduces_motion: motion.is_some_and(|query| query.matches()),
        is_framed: window.parent().ok().flatten().is_some_and(|parent| parent != window),
    }
}
