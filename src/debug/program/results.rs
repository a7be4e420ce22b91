//! Whether what a program printed or returned agrees with the truth, and with its own search.

use super::log::{Happening, Log};
use crate::debug::check::Flaw;
use crate::debug::check::{Findings, Missing, Overrides};
use crate::debug::diagnosis::{self, Bug, Conclusion, Diagnosis};
use crate::debug::recognition::{self, CrashCause};
use crate::debug::replay::Ending;
use crate::debug::trace::Replay;
use crate::debug::weighing::{self, Interpreted, Scope};
use crate::prose::pluralize;

/// What a program gave as its answer.
pub struct ProgramResults {
    boards: Option<Findings>,
    /// A bug that the boards show by themselves.
    diagnosis: Option<Diagnosis>,
    /// The number of solutions that it states.
    total: Option<u64>,
    denies_solution: bool,
    /// Whether its source speaks of symmetry, and so may leave solutions out on purpose.
    counts_classes: bool,
}

/// Why a result is wrong.
pub enum WrongResult {
    Known(Diagnosis),
    Other(String),
}

impl ProgramResults {
    pub fn of(log: &Log, source: &str) -> Self {
        let (boards, diagnosis) = match weighing::weigh(&log.output, Overrides::default(), Scope::Boards) {
            Ok(Interpreted::Boards(findings, diagnosis)) => (Some(findings), diagnosis),
            _ => (None, diagnosis::of_refused_text(&log.output)),
        };
        let source = source.to_lowercase();
        let counts_classes = ["uniq", "fundamental", "symmetr", "rotat", "mirror", "reflect"]
            .iter()
            .any(|word| source.contains(word));
        let total = stated_total(log).filter(|_| !counts_classes);
        Self {
            boards,
            diagnosis,
            total,
            counts_classes,
            denies_solution: recognition::ends_in_denial(&log.output),
        }
    }

    /// How many different solutions it prints, if it prints nothing else as a board.
    pub fn true_solutions(&self) -> Option<usize> {
        let is_right = |findings: &&Findings| {
            findings.size > 3 && weighing::conclusion_of_boards(findings) == Conclusion::Correct
        };
        self.boards
            .as_ref()
            .filter(is_right)
            .filter(|_| self.diagnosis.is_none())
            .map(|findings| findings.boards.len() - findings.boards.count_with(Flaw::Duplicate))
    }

    /// Whether it prints several solutions, but not all that there are.
    pub fn lack_solutions(&self) -> bool {
        let is_short = |findings: &Findings| {
            findings.boards.len() > 1 && matches!(findings.missing, Some(Missing::Known { count: 1.., .. }))
        };
        !self.counts_classes && self.boards.as_ref().is_some_and(is_short)
    }

    /// Whether it gives all solutions, or their number, which a wrong search would hardly do.
    pub fn are_complete(&self, n: u8) -> bool {
        let has_all = self
            .boards
            .as_ref()
            .is_some_and(|findings| matches!(findings.missing, Some(Missing::Known { count: 0, .. })));
        let is_counted = self.total.is_some() && self.total == diagnosis::solution_count(n.into());
        (has_all && self.true_solutions().is_some()) || (is_counted && self.boards.is_none())
    }

    /// Whether it prints boards, and some of them are not solutions.
    pub fn have_wrong_boards(&self) -> bool {
        self.boards
            .as_ref()
            .is_some_and(|findings| weighing::conclusion_of_boards(findings) == Conclusion::Wrong)
    }

    /// What is wrong with the answer of a search that has no fault. Boards that are printed on the way prove nothing.
    pub fn flaw(&self, log: &Log, replay: &Replay) -> Option<WrongResult> {
        let (trace, found) = (&replay.trace, replay.trace.full_boards() as u64);
        let unreported =
            |evidence: &str| diagnosis::of_unreported_solutions(trace, evidence).map(WrongResult::Known);
        if let Some(error) = &log.error {
            let runs_off =
                CrashCause::of(&error.message) == CrashCause::OutOfRange && error.missing.is_none();
            let is_on_full_board = trace.stop_at_full_board() == Some(trace.steps.len()) && found == 1;
            return unreported(&format!("line {} then goes past the edge of the board", error.line))
                .filter(|_| runs_off && is_on_full_board);
        }
        if !log.is_complete()
            || replay.runs > 1
            || !matches!(replay.assessment.ending, Ending::Complete | Ending::AtSolution)
        {
            return None;
        }
        let printed = self.boards.as_ref().map(|findings| findings.boards.len() as u64);
        if let Some(diagnosis) = self
            .diagnosis
            .clone()
            .filter(|found| matches!(found.kind, Bug::StoredWithoutCopy | Bug::MarksNotCleared))
        {
            return printed.is_none_or(|printed| printed == found).then_some(WrongResult::Known(diagnosis));
        }
        if printed == Some(found) && self.have_wrong_boards() {
            let message = format!(
                "The search finds {}, but what the program prints is different. Look at how it stores and prints a board.",
                pluralize(found, "solution")
            );
            return Some(WrongResult::Other(message));
        }
        if printed.is_none() && (self.denies_solution || self.total == Some(0) || log.output.trim() == "[]") {
            return unreported("the program reports none");
        }
        let total =
            self.total.filter(|&total| total != found && replay.assessment.ending == Ending::Complete)?;
        Some(WrongResult::Other(format!(
            "The search finds {}, but the program says {total}. Look at where it counts.",
            pluralize(found, "solution")
        )))
    }
}

/// The one number on the last line, if that is called the solutions, is what the search returned, or is 0.
fn stated_total(log: &Log) -> Option<u64> {
    let line = log.output.lines().rfind(|line| !line.trim().is_empty())?.to_lowercase();
    let mut numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let number = numbers.next().filter(|_| numbers.next().is_none())?;
    let returned = log
        .events
        .last()
        .and_then(|event| if let Happening::Back(value) = &event.what { value.as_deref() } else { None });
    let is_other = [
        "node", "step", "call", "time", "tri", "queen", "n=", "n =", "more", "other", "first", "show", "size",
    ]
    .iter()
    .any(|word| line.contains(word));
    let is_bare = line.trim() == number && (number == "0" || returned == Some(number));
    number.parse().ok().filter(|_| is_bare || (line.contains("solutions") && !is_other))
}
