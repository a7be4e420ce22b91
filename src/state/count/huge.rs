//! One solution for a huge N, and the camera over it.
//!
//! The worker hands over a solution's `Uint32Array` without a copy, and the page reads it in place, outside its wasm
//! memory. For the download a worker solves again and sends a `Blob`. After more than a million queens the idle workers are
//! stopped, because their memory never shrinks.

use crate::jobs::{Delivery, HugeRequest, HugeSolution, Job, JobSlot, Reply};
use crate::queens::huge::camera::HugeBoardCamera;
use crate::queens::huge::{Puzzle, PuzzleError};
use crate::scene::ViewInput;
use crate::state::{Context, Effect, Notice, Screen, Side};

/// Above this N, each zoom is applied twice, as reaching a single square would take too many.
const DEEP_N: u32 = 1000;

#[derive(Clone, Default)]
pub struct HugeBoard {
    /// `None` while the screen is not on show.
    pub puzzle: Option<Result<Puzzle, PuzzleError>>,
    pub solving: JobSlot<HugeRequest>,
    pub saving: JobSlot<HugeRequest>,
    /// `None` until there is a solution to look at.
    pub camera: Option<HugeBoardCamera>,
}

#[derive(Clone, Copy, Debug)]
pub enum HugeAction {
    Solve,
    Download,
    Cancel,
    /// Closes in on a row's queen, from 0.
    GoToRow(u32),
}

impl HugeBoard {
    pub const ZOOM_STEP: f64 = 2.0;

    pub fn update(&mut self, action: HugeAction) {
        let puzzle = self.puzzle.and_then(Result::ok);
        let ask = |delivery| JobSlot::new(puzzle.map(|puzzle| HugeRequest { puzzle, delivery }));
        match action {
            HugeAction::Solve => self.solving = ask(Delivery::Columns),
            HugeAction::Download => self.saving = ask(Delivery::File),
            HugeAction::Cancel if self.solving.is_pending() => self.solving.ask(None),
            HugeAction::Cancel => self.saving.ask(None),
            HugeAction::GoToRow(row) => {
                let Some((camera, solution)) = self.camera.zip(self.solution()) else { return };
                self.camera = Some(camera.close_up(row, &|row| solution.attachment.column(row)));
            }
        }
    }

    pub fn solution(&self) -> Option<&HugeSolution> {
        self.solving.answer()?.as_ref().ok()
    }

    fn save(&mut self, context: &mut Context) {
        let saving = std::mem::take(&mut self.saving);
        match saving.request().zip(saving.answer()) {
            Some((request, Ok(solution))) => context.request(Effect::Download {
                name: request.puzzle.file_name(),
                content: solution.attachment.clone(),
            }),

            Some((_, Err(error))) => context.notify(Notice::new("download", error.to_string())),
            None => {}
        }
    }
}

impl Screen for HugeBoard {
    fn on_settings(&mut self, Context { settings, .. }: &mut Context) {
        let puzzle = Some(Puzzle::new(settings.count.huge_n, settings.seed));
        if puzzle != self.puzzle {
            *self = Self { puzzle, ..Self::default() };
            self.update(HugeAction::Solve);
        }
    }

    /// Drops the solution, which may take 40 MB. It can be found again from the seed.
    fn leave(&mut self) {
        *self = Self::default();
    }

    fn jobs(&self, _: usize) -> Vec<Job> {
        self.solving.job().into_iter().chain(self.saving.job()).collect()
    }

    fn accept(&mut self, reply: &Reply, context: &mut Context) {
        if self.solving.accept(reply) && self.solution().is_some() {
            self.camera = Some(HugeBoardCamera::new(context.settings.count.huge_n));
        }
        if self.saving.accept(reply) {
            self.save(context);
        }
    }

    fn view_input(&mut self, _: Side, input: ViewInput, _: &mut Context) {
        let Some((camera, solution)) = self.camera.zip(self.solution()) else { return };
        let input = match input {
            ViewInput::Zoom(factor, around) if camera.n > DEEP_N => ViewInput::Zoom(factor * factor, around),
            other => other,
        };
        self.camera = Some(camera.apply(input, &|row| solution.attachment.column(row)));
    }
}
