//! Five programs answer one question on the user's own machine.

use crate::jobs::{Job, JobSlot, Reply, TimeProgram, Timed};
use crate::queens::count::Program;
use crate::state::{Context, Screen};

/// The programs run one at a time, so that each has a core to itself, and the fastest first, so that nobody
/// waits for the slowest to see anything.
#[derive(Clone, Default)]
pub struct Programs {
    n: u8,
    results: Vec<(Program, Timed<u64>)>,
    pub timing: JobSlot<TimeProgram>,
}

#[derive(Clone, Copy, Debug)]
pub enum ProgramsAction {
    Cancel,
    RaceAgain,
}

impl Programs {
    pub fn update(&mut self, action: ProgramsAction) {
        self.timing.ask(None);
        if let ProgramsAction::RaceAgain = action {
            self.results.clear();
            self.start_next();
        }
    }

    pub fn result(&self, program: Program) -> Option<Timed<u64>> {
        self.results.iter().find(|result| result.0 == program).map(|result| result.1)
    }

    pub fn running(&self) -> Option<Program> {
        self.timing.request().filter(|_| self.timing.is_pending()).map(|timing| timing.program)
    }

    fn start_next(&mut self) {
        let next = Program::ALL.into_iter().nth_back(self.results.len());
        self.timing.ask(next.map(|program| TimeProgram { program, n: self.n }));
    }
}

impl Screen for Programs {
    fn on_settings(&mut self, context: &mut Context) {
        let n = context.settings.count.race_n;
        if std::mem::replace(&mut self.n, n) != n {
            self.update(ProgramsAction::RaceAgain);
        }
    }

    fn jobs(&self, _: usize) -> Vec<Job> {
        Vec::from_iter(self.timing.job())
    }

    fn accept(&mut self, reply: &Reply, _: &mut Context) {
        if self.timing.accept(reply)
            && let Some((timing, &timed)) = self.timing.request().zip(self.timing.answer())
        {
            self.results.push((timing.program, timed));
            self.start_next();
        }
    }
}
