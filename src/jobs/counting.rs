//! The jobs of the Count view. They time themselves, by a clock that gives microseconds.

use std::hint::black_box;

use serde::{Deserialize, Serialize};

use crate::queens::count::Program;
use crate::queens::count::meet::{Counter, Subtotal, memory_needed};

/// One share of a count of all solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CountShare {
    /// Tells one count from the next, so that nothing of an earlier one is used.
    pub run: u32,
    pub n: u8,
    pub index: u32,
}

impl CountShare {
    pub(super) fn needs_much_memory(self) -> bool {
        memory_needed(self.n) > 32 << 20
    }
}

/// One of the five programs at some N.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeProgram {
    pub program: Program,
    pub n: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timed<T> {
    pub value: T,
    pub microseconds: u64,
}

/// The tables that a worker keeps between the shares of one run.
#[derive(Default)]
pub struct Tables(Option<((u32, u8), Counter)>);

impl Tables {
    /// `None` if there is not enough memory.
    pub fn count(&mut self, share: CountShare, clock: &dyn Fn() -> u64) -> Option<Timed<Subtotal>> {
        let began = clock();
        // The old tables go before the new ones are made, as both might not fit.
        let kept = self.0.take().filter(|(run, _)| *run == (share.run, share.n));
        let (_, counter) =
            self.0.insert(kept.or_else(|| Some(((share.run, share.n), Counter::new(share.n).ok()?)))?);
        Some(Timed { value: counter.count(share.index), microseconds: clock() - began })
    }
}

impl TimeProgram {
    /// The program's total and its best time. A quick one is repeated, as browsers coarsen their clocks and
    /// optimise only code that has run for a while.
    pub(super) fn answer(self, clock: &dyn Fn() -> u64) -> Timed<u64> {
        const LONG_ENOUGH: u64 = 30_000;
        const IN_ALL: u64 = 250_000;
        let (start, mut repeats, mut best) = (clock(), 1, u64::MAX);
        loop {
            let began = clock();
            let value = (0..repeats).fold(0, |_, _| black_box(self.program.count(black_box(self.n))));
            let elapsed = clock() - began;
            if elapsed < LONG_ENOUGH {
                repeats *= 2;
                continue;
            }
            best = best.min(elapsed.div_ceil(repeats));
            if clock() - start >= IN_ALL {
                return Timed { value, microseconds: best };
            }
        }
    }
}
