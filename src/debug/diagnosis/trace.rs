//! Which buggy program makes exactly this search, in whatever order it tries the squares.

use super::model::{Defect, ProgramModel, Ray};
use super::{Diagnosis, SIZES, wording};
use crate::debug::diagnosis::model::DIAGONALS;
use crate::debug::diagnosis::model::Sweep;
use crate::debug::replay::{Fault, FaultKind, Trace, TraceStep};
use crate::search::Event;

fn common_defects() -> Vec<Defect> {
    const MARKS: [&[Ray]; 5] = [&Ray::ALL, DIAGONALS, &[Ray::Straight], &[Ray::Falling], &[Ray::Rising]];
    let mut defects = Defect::gaps();
    defects.extend([Defect::FirstSquareUntried, Defect::LastSquareUntried, Defect::LastLineUnfilled]);
    defects.extend(MARKS.map(Defect::MarksKept));
    for straight in Sweep::ALL {
        defects.extend(Sweep::ALL.map(|diagonal| Defect::QueensKept { straight, diagonal }));
    }
    defects.extend(MARKS.map(Defect::LiftClears));
    defects.extend([
        Defect::LiftClearsSharedMarks,
        Defect::ReturnAfterChild,
        Defect::ReturnAfterTry,
        Defect::MiddleUntried,
    ]);
    defects
}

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
    /// Whether the buggy program would have to try the squares in another order than from the first.
    pub is_out_of_order: bool,
}

/// For a search with no fault whose solutions go unnoticed. `evidence` is a clause that says how that shows.
pub fn of_unreported_solutions(trace: &Trace, evidence: &str) -> Option<Diagnosis> {
    let full_boards = trace.full_boards() as u64;
    (full_boards > 0).then(|| wording::no_base_case(trace.order, full_boards, evidence))
}

/// A diagnosis for each defect that explains every step. `fault` is the first by the plain rules.
pub fn fitting(trace: &Trace, fault: Fault) -> Vec<Diagnosis> {
    let last = trace.steps.iter().rposition(|step| step.event == Event::Place);
    let Some(last) = last.filter(|_| SIZES.contains(&trace.n.into())) else { return Vec::new() };
    // What follows a full board proves nothing, as a program may stop there and tidy up.
    let ends_full = trace.order.locate(trace.steps[last].square).0 + 1 == trace.n;
    let steps = if ends_full { &trace.steps[..=last] } else { &trace.steps };
    let gives_up = !ends_full && fault.kind == FaultKind::Skipped && fault.step > last;

    let among = |defects: &[Defect]| -> Vec<Diagnosis> {
        let diagnose = |&defect| {
            let symptoms = Rerun::new(trace.n, defect).follow(trace, steps, gives_up)?;
            (symptoms.attacked + symptoms.skipped > 0).then_some((defect, symptoms))
        };
        let mut fitting: Vec<_> = defects.iter().filter_map(diagnose).collect();
        // Nearly every program tries the squares from the first, so a defect that fits that order is likelier.
        if fitting.iter().any(|(_, symptoms)| !symptoms.is_out_of_order) {
            fitting.retain(|(_, symptoms)| !symptoms.is_out_of_order);
        }
        fitting
            .into_iter()
            .map(|(defect, symptoms)| wording::of_search(defect, trace.order, symptoms))
            .collect()
    };
    let common = among(&common_defects());
    if common.is_empty() { among(&SWAPS) } else { common }
}

/// A buggy program and a correct one, both made to take the steps of a trace.
struct Rerun {
    defect: Defect,
    buggy: ProgramModel,
    correct: ProgramModel,
    /// For each node on the path, the squares that have had a queen below it.
    placed: Vec<u32>,
    /// For each of them, the squares that the buggy program would have rejected at some time. Its loop may have
    /// passed them then.
    rejected: Vec<u32>,
    symptoms: Symptoms,
}

impl Rerun {
    fn new(n: u8, defect: Defect) -> Self {
        let (buggy, correct) = (ProgramModel::new(n, Some(defect)), ProgramModel::new(n, None));
        Self { defect, buggy, correct, placed: vec![0], rejected: vec![0], symptoms: Symptoms::default() }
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
        let rejected = self.rejected.last_mut()?;
        *rejected |= !self.buggy.surely_accepted(*placed);
        self.symptoms.is_out_of_order |= !*rejected & (square - 1) != 0;
        *placed |= square;
        self.placed.push(0);
        self.rejected.push(0);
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
        let (placed, rejected) = self.placed.pop().zip(self.rejected.pop())?;
        if self.buggy.surely_accepted(placed) & !rejected != 0 {
            return None;
        }
        self.symptoms.skipped += u64::from(self.correct.accepted(placed).count_ones());
        self.buggy.lift();
        self.correct.lift();
        Some(())
    }
}
