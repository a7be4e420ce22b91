//! Which variable holds the board, if the program searches for queens at all.

use std::ops::Range;

use super::log::Log;
use super::readers::SquareReader;
use super::search;
use super::sightings::{Depth, Hypothesis};
use super::value::Value;
use crate::debug::diagnosis::Conclusion;
use crate::debug::trace::Replay;
use crate::search::{Event, Order};

/// Hypotheses are weighed on this many events, and only the best is followed to the end.
const SAMPLE_EVENTS: usize = 30_000;
const MOST_RUNS: usize = 16;
/// Fewer queens than this could fit the rules by chance.
const LEAST_PLACEMENTS: usize = 4;

/// A hypothesis that explains every call, and the search that it gives.
pub struct Contender<'a> {
    pub hypothesis: Hypothesis<'a>,
    pub replay: Replay,
}

/// Whether a source names the puzzle, in one of the commonest languages of courses.
pub fn mentions_queens(source: &str) -> bool {
    let source = source.to_lowercase();
    ["queen", "reina", "reine", "rainha", "regin", "dame", "hetman", "vezir", "ферз", "皇后", "퀸"]
        .iter()
        .any(|word| source.contains(word))
}

/// The best hypothesis for each variable, the likeliest first.
pub fn contenders(log: &Log) -> Vec<Contender<'_>> {
    let mut all = Vec::new();
    for depth in depths(log) {
        let Some(run) = depth.runs(log).into_iter().max_by_key(Range::len) else { continue };
        let sample = run.start..run.end.min(run.start + SAMPLE_EVENTS);
        let Some(first) = depth.first_descent(log, sample.clone()) else { continue };
        for variable in &log.variables {
            let readers = match depth {
                Depth::Calls { .. } => {
                    variable.at(first).or(variable.at(first.saturating_sub(1))).map(SquareReader::suiting)
                }
                _ => Some(loop_readers(sample.clone().take(200).filter_map(|event| variable.at(event)))),
            };
            for reader in readers.unwrap_or_default() {
                let hypothesis = Hypothesis { variable, reader, depth };
                all.extend(
                    search::replay(log, &hypothesis, sample.clone())
                        .map(|replay| Contender { hypothesis, replay }),
                );
            }
        }
    }
    all.sort_by_cached_key(|contender| std::cmp::Reverse(contender.merit()));
    let mut seen = std::collections::HashSet::new();
    all.retain(|contender| seen.insert(&contender.hypothesis.variable.name));
    all
}

fn depths(log: &Log) -> Vec<Depth<'_>> {
    let calls = (0..log.functions.len())
        .flat_map(|function| [false, true].map(|is_below_a_loop| Depth::Calls { function, is_below_a_loop }));
    let counters = log.variables.iter().map(Depth::Counter).chain([Depth::Length]);
    if log.calls_of(None) > log.functions.len() { calls.collect() } else { counters.collect() }
}

/// A loop has no call to show when its first queen stands, so its first values are all looked at.
fn loop_readers<'a>(values: impl Iterator<Item = &'a Value>) -> Vec<SquareReader> {
    let mut readers = Vec::new();
    for reader in values.flat_map(SquareReader::suiting) {
        if reader.preference() > 1 && reader != SquareReader::Front && !readers.contains(&reader) {
            readers.push(reader);
        }
    }
    readers
}

impl Contender<'_> {
    fn is_substantial(&self) -> bool {
        self.replay.trace.n > 3 && self.replay.placements().count() >= LEAST_PLACEMENTS
    }

    /// Whether its steps follow the rules of queens, or break them just as a known bug does.
    pub fn is_explained(&self) -> bool {
        let assessment = &self.replay.assessment;
        (assessment.fault.is_none() && !self.replay.trace.is_untested()) || assessment.diagnosis.is_some()
    }

    /// Whether it is a search for queens. That may show in its steps, or else the source has to say so.
    pub fn is_convincing(&self, is_mentioned: bool, prints_wrong_boards: bool) -> bool {
        let (assessment, steps) = (&self.replay.assessment, &self.replay.trace.steps);
        let holds_board = self.hypothesis.reader.preference() > 1;
        // Some bug explains nearly any single descent, so a bug is evidence only where the search goes back and on.
        let goes_on =
            steps.windows(2).any(|pair| pair[0].event == Event::Backtrack && pair[1].event == Event::Place);
        match (assessment.fault.is_some(), self.is_explained()) {
            (false, true) => self.is_substantial() || is_mentioned,
            (true, true) => {
                (is_mentioned && holds_board) || (goes_on && (is_mentioned || self.is_substantial()))
            }
            (_, false) => {
                is_mentioned
                    && holds_board
                    && self.is_substantial()
                    && (!assessment.is_erratic || prints_wrong_boards)
            }
        }
    }

    fn merit(&self) -> impl Ord + use<> {
        let assessment = &self.replay.assessment;
        let is_sound = self.is_substantial()
            && self.is_explained()
            && assessment.fault.is_none()
            && !assessment.looks_ahead;
        (
            self.is_substantial() && assessment.conclusion() == Conclusion::Correct,
            is_sound,
            self.is_explained() && self.is_substantial(),
            !assessment.is_erratic,
            self.is_substantial(),
            self.is_explained(),
            self.hypothesis.reader.preference(),
            self.replay.trace.order == Order::Rows,
        )
    }

    /// Follows the hypothesis through every search of the program, and keeps the longest with a known bug, or else the longest.
    pub fn in_full(&self, log: &Log) -> Option<Replay> {
        let runs = self.hypothesis.depth.runs(log);
        let replays: Vec<Replay> = runs
            .into_iter()
            .take(MOST_RUNS)
            .filter_map(|run| search::replay(log, &self.hypothesis, run))
            .collect();
        let runs = replays.len();
        let weight = |replay: &Replay| (replay.assessment.diagnosis.is_some(), replay.trace.steps.len());
        replays.into_iter().rev().max_by_key(weight).map(|replay| Replay { runs, ..replay })
    }
}
