//! Which buggy program makes exactly this search, in whatever order it tries the squares.

use super::model::{Defect, ProgramModel, Ray};
use super::{Diagnosis, SIZES, unanimous, wording};
use crate::debug::replay::{Fault, FaultKind, Trace, TraceStep};
use crate::search::Event;

const DIAGONALS: &[Ray] = &[Ray::Falling, Ray::Rising];

const COMMON: [Defect; 18] = [
    Defect::Untested(Ray::Straight),
    Defect::Untested(Ray::Falling),
    Defect::Untested(Ray::Rising),
    Defect::NeighbourUntested(&Ray::ALL),
    Defect::NeighbourUntested(DIAGONALS),
    Defect::FirstLineUntested,
    Defect::FirstSquareUntried,
    Defect::LastSquareUntried,
    Defect::LastLineUnfilled,
    Defect::MarksKept(&Ray::ALL),
    Defect::MarksKept(DIAGONALS),
    Defect::MarksKept(&[Ray::Straight]),
    Defect::MarksKept(&[Ray::Falling]),
    Defect::MarksKept(&[Ray::Rising]),
    Defect::QueensKept,
    Defect::ReturnAfterChild,
    Defect::ReturnAfterTry,
    Defect::MiddleUntried,
];

/// These often begin like a common defect, so they are named only where none of those fits. A swap
/// throughout is no defect: it makes a correct search by columns.
const SWAPS: [Defect; 3] = [Defect::SwappedInTest, Defect::SwappedInPlacement, Defect::SwappedInLift];

/// How a search departs from a correct one.
#[derive(Clone, Copy, Default)]
pub struct Symptoms {
    /// Queens that were put on attacked squares.
    pub attacked: u64,
    /// Safe squares that got no queen.
    pub skipped: u64,
}

pub fn of_trace(trace: &Trace, fault: Option<Fault>) -> Option<Diagnosis> {
    let fault = fault.filter(|_| SIZES.contains(&trace.n.into()))?;
    let last = trace.steps.iter().rposition(|step| step.event == Event::Place)?;
    // What follows a full board proves nothing, as a program may stop there and tidy up.
    let ends_full = trace.order.locate(trace.steps[last].square).0 + 1 == trace.n;
    let steps = if ends_full { &trace.steps[..=last] } else { &trace.steps };
    let gives_up = !ends_full && fault.kind == FaultKind::Skipped && fault.step > last;

    let fitting = |defects: &[Defect]| -> Vec<Diagnosis> {
        let diagnose = |&defect| {
            let symptoms = Rerun::new(trace.n, defect).follow(trace, steps, gives_up)?;
            (symptoms.attacked + symptoms.skipped > 0)
                .then(|| wording::of_search(defect, trace.order, symptoms))
        };
        defects.iter().filter_map(diagnose).collect()
    };
    let common = fitting(&COMMON);
    unanimous(if common.is_empty() { fitting(&SWAPS) } else { common }.into_iter())
}

/// A buggy program and a correct one, both made to take the steps of a trace.
struct Rerun {
    defect: Defect,
    buggy: ProgramModel,
    correct: ProgramModel,
    /// For each node on the path, the squares that have had a queen below it.
    placed: Vec<u32>,
    symptoms: Symptoms,
}

impl Rerun {
    fn new(n: u8, defect: Defect) -> Self {
        let (buggy, correct) = (ProgramModel::new(n, Some(defect)), ProgramModel::new(n, None));
        Self { defect, buggy, correct, placed: vec![0], symptoms: Symptoms::default() }
    }

    /// `None` at the first step that the buggy program would not take. A search that `gives_up` has also
    /// left the nodes that are open at its end; any other may be cut off.
    fn follow(mut self, trace: &Trace, steps: &[TraceStep], gives_up: bool) -> Option<Symptoms> {
        for step in steps {
            let (line, offset) = trace.order.locate(step.square);
            let is_next = usize::from(line) == self.buggy.line() && step.square.is_on_board(trace.n);
            match step.event {
                Event::Backtrack => self.leave()?,
                Event::Place if is_next => self.place(offset)?,
                Event::Reject if is_next => self.reject(offset)?,
                _ => return None,
            }
        }
        while gives_up && self.placed.len() > 1 {
            self.leave()?;
        }
        // Up to here it may be a correct search whose text is cut between two first queens.
        let is_sound = self.symptoms.attacked + self.symptoms.skipped == 0;
        if gives_up {
            self.leave()?;
        }
        (!is_sound || self.defect == Defect::MiddleUntried).then_some(self.symptoms)
    }

    fn place(&mut self, offset: u8) -> Option<()> {
        let (placed, square) = (self.placed.last_mut()?, 1 << offset);
        if self.buggy.accepted(*placed) & square == 0 {
            return None;
        }
        self.symptoms.attacked += u64::from(self.correct.accepted(*placed) & square == 0);
        *placed |= square;
        self.placed.push(0);
        self.buggy.place(offset);
        self.correct.place(offset);
        Some(())
    }

    fn reject(&self, offset: u8) -> Option<()> {
        let placed = *self.placed.last()?;
        let refused = self.buggy.reached(placed) & !self.buggy.surely_accepted(placed);
        (refused >> offset & 1 == 1).then_some(())
    }

    fn leave(&mut self) -> Option<()> {
        let placed = self.placed.pop()?;
        if self.buggy.surely_accepted(placed) != 0 {
            return None;
        }
        self.symptoms.skipped += u64::from(self.correct.accepted(placed).count_ones());
        self.buggy.lift();
        self.correct.lift();
        Some(())
    }
}
