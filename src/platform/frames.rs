//! The one animation loop. There is only ever one request for a frame, so there is only ever one run.

use std::cell::{Cell, RefCell};
use std::ops::RangeInclusive;

use gloo_render::{AnimationFrame, request_animation_frame};

use super::{Store, now};
use crate::state::Action;

/// A fast run is drawn once in this many frames. That is still faster than the eye can follow.
const TURNS: u32 = 3;
/// The part of a frame that walking may take; the browser is painting the last drawing meanwhile.
const WALKING_MS: f64 = 4.0;
const EFFORTS: RangeInclusive<f64> = 10_000.0..=1_000_000.0;
/// After a longer gap, as in a hidden tab, a run goes on from where it was and does not catch up.
const LONGEST_FRAME_SECONDS: f64 = 0.25;

#[derive(Default)]
pub struct Frames {
    requested: RefCell<Option<AnimationFrame>>,
    /// The time of the last frame, while frames follow each other.
    previous: Cell<Option<f64>>,
    effort: Cell<f64>,
    /// The frames since the loop began.
    count: Cell<u32>,
}

impl Store {
    pub(super) fn request_frame(&self) {
        let store = self.clone();
        let request = || request_animation_frame(move |time| store.on_frame(time));
        self.frames.requested.borrow_mut().get_or_insert_with(request);
    }

    fn on_frame(&self, time: f64) {
        let frames = &self.frames;
        let _spent = frames.requested.take();
        let seconds = ((time - frames.previous.get().unwrap_or(time)) / 1e3).min(LONGEST_FRAME_SECONDS);
        let effort = frames.effort.get().clamp(*EFFORTS.start(), *EFFORTS.end());
        // In a fast run, each frame either walks or draws, as both together would take too long.
        let is_hurried = self.model().is_hurried();
        let turn = frames.count.replace(frames.count.get().wrapping_add(1)) % TURNS;
        let is_walking_turn = is_hurried && turn > 0;
        let began = now();
        if is_walking_turn {
            self.apply(Action::Tick { seconds, effort: effort as u32, is_drawn: false }, true);
            frames.effort.set(effort * (WALKING_MS / (now() - began).max(0.1)).clamp(0.7, 1.2));
        } else if frames.previous.get().is_none() && self.model().only_eases() && !self.owes_drawing.get() {
            // No time has passed yet, and the action that began the easing has drawn this very picture.
            self.request_frame();
        } else {
            self.apply(Action::Tick { seconds, effort: *EFFORTS.start() as u32, is_drawn: true }, false);
        }
        frames.previous.set(frames.requested.borrow().is_some().then_some(time));
    }
}
