//! A trace, how it was read, and what to say of it.

use serde::{Deserialize, Serialize};

use crate::board::Square;
use crate::debug::check::Reading;
use crate::debug::diagnosis::{Assessment, Conclusion};
use crate::debug::replay::{Ending, Fault, FaultKind, Trace};
use crate::prose::pluralize;
use crate::queens::notation::Naming;
use crate::search::Event;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub trace: Trace,
    /// Its axis says whether rows or columns are filled.
    pub reading: Reading,
    pub assessment: Assessment,
    pub is_size_inferred: bool,
    /// How many searches the text holds. The trace is the longest faulty one, or else the longest.
    pub runs: usize,
    /// The queens that were placed after the program had emptied a line above them. No tree holds these.
    pub strays: Vec<Square>,
}

impl Replay {
    pub fn new(mut trace: Trace, reading: Reading) -> Self {
        let assessment = Assessment::of(&trace);
        if matches!(assessment.ending, Ending::Complete | Ending::Halved) {
            trace.wind_up();
        }
        Self { trace, reading, assessment, is_size_inferred: false, runs: 1, strays: Vec::new() }
    }

    pub fn placements(&self) -> impl Iterator<Item = Square> {
        self.trace.placements().chain(self.strays.iter().copied())
    }

    /// Squares are named as the user names them.
    pub fn naming(&self) -> Naming {
        Naming { labels: self.reading.labels, n: self.trace.n.into(), order: self.trace.order }
    }

    pub fn headline(&self) -> String {
        let Assessment { fault, ending, .. } = self.assessment;
        let verdict = match fault {
            Some(fault) => self.blame(fault),
            None if self.assessment.conclusion() == Conclusion::Wrong => {
                "Every step of the search is right, but the result is not.".to_owned()
            }
            None => self.outcome(ending),
        };
        if self.is_size_inferred { format!("For N = {}: {verdict}", self.trace.n) } else { verdict }
    }

    /// What the search does that is unusual, but no fault.
    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let ahead =
            "It passes over some safe squares, as a program does that looks ahead. No solution is lost.";
        let ahead = self.assessment.looks_ahead.then(|| ahead.to_owned());
        ahead
            .into_iter()
            .chain((self.runs > 1).then(|| format!("It searches {} times. One search is shown.", self.runs)))
    }

    fn outcome(&self, ending: Ending) -> String {
        let full_boards = self.trace.full_boards() as u64;
        let (solutions, noun) = (pluralize(full_boards, "solution"), self.trace.order.line_noun());
        match ending {
            Ending::Complete => format!("The search is correct and complete, and finds {solutions}."),
            Ending::Halved => format!(
                "The search is correct for half of the first {noun}, and finds {solutions}. \
                 The other half would give their mirror images."
            ),
            Ending::GivenQueen => format!(
                "The search is correct below its first queen, and finds {solutions}. It never moves that queen."
            ),
            Ending::AtSolution if full_boards == 1 => {
                "The search is correct, and stops at its first solution.".to_owned()
            }
            Ending::AtSolution => format!("The search is correct, and stops after {solutions}."),
            Ending::Unfinished => {
                format!("The search stops before its end, after {solutions}. There is no fault so far.")
            }
            Ending::Untested => {
                "The program fills whole boards without testing each queen, as brute force does. \
                 Only its final boards can show whether it is right."
                    .to_owned()
            }
        }
    }

    fn blame(&self, Fault { kind, square, step }: Fault) -> String {
        let Trace { order, ref steps, .. } = self.trace;
        let (last, naming) = (steps[..step].last(), self.naming());
        let (line, place) = (last.map_or(1, |last| last.line), naming.square(square));
        match kind {
            FaultKind::Attacked => {
                let mut queens = Vec::new();
                for earlier in steps[..step].iter().filter(|earlier| earlier.event == Event::Place) {
                    queens.truncate(order.locate(earlier.square).0.into());
                    queens.push(earlier.square);
                }
                queens.pop();
                let attack = square.attacker(&queens).map(|(queen, along)| {
                    format!(", which the queen on {} attacks along a {along}", naming.square(queen))
                });
                format!("Line {line} puts a queen on {place}{}.", attack.unwrap_or_default())
            }
            FaultKind::Repeated => {
                format!("Line {line} puts a queen on {place} again, after the same earlier queens.")
            }
            FaultKind::Skipped if last.is_some_and(|last| last.square == square) => {
                format!("{place} is safe, but line {line} tries it and puts no queen there.")
            }
            FaultKind::Skipped => format!("{place} is safe, but never gets a queen."),
        }
    }
}
