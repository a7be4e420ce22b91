//! Reads a text in every way that it could be meant, and decides among the readings.
//!
//! A wrong reading easily makes a correct program look wrong, but hardly ever a wrong one look correct. So a
//! reading that is correct wins, and one that accuses must have no plausible rival.

use serde::{Deserialize, Serialize};

use super::check::Verdict;
use super::check::{self, Findings, Flaw, ListAxis, ListShape, Missing, Overrides, ReadError, Sense};
use super::diagnosis::{self, Conclusion, Diagnosis};
use super::lines::head;
use super::trace::{Descent, Replay, TraceText};
use crate::board::Square;
use crate::search::MAX_N;

/// A longer text is read in every way only this far, so that the time grows with one reading.
const SAMPLE_BYTES: usize = 64 << 10;
const MOST_OFFERS: usize = 4;

/// What the caller says that the text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    Anything,
    Boards,
    Trace,
}

pub enum Interpreted {
    Boards(Findings, Option<Diagnosis>),
    Trace(Replay),
}

/// Why there is no verdict, and the readings that the user may choose from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Doubt {
    pub message: String,
    pub offers: Vec<ReadingOffer>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadingOffer {
    pub sense: Sense,
    pub words: String,
    /// The size and the queens of a small picture.
    pub picture: Option<(u32, Vec<Square>)>,
}

impl From<ReadError> for Doubt {
    fn from(error: ReadError) -> Self {
        Self { message: error.message, offers: Vec::new() }
    }
}

/// How far a reading can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Trust {
    /// It leaves most of the text unexplained, and gives no verdict unless the user chooses it.
    Slight,
    /// It counts only if it is correct, or if a bug explains it.
    Doubtful,
    Plausible,
}

struct Candidate {
    sense: Sense,
    trust: Trust,
    reading: Interpreted,
}

pub fn weigh(text: &str, overrides: Overrides, scope: Scope) -> Result<Interpreted, Doubt> {
    let sample = head(text, SAMPLE_BYTES);
    let mut senses = overrides.sense.map(|sense| vec![sense]);
    if senses.is_none() && sample.len() < text.len() {
        let (candidates, _) = Reader { text: sample, overrides, scope, is_sample: true }.candidates(None);
        senses = Some(match decide(&candidates) {
            Some(index) => vec![candidates[index].sense],
            // The sample may end in the middle of a board, so the usual reading always gets its turn.
            None => candidates
                .iter()
                .map(|each| each.sense)
                .chain([Sense::PLAIN_BOARDS, Sense::Trace { wording: None, are_tries: false }])
                .collect(),
        });
    }
    let (mut candidates, error) =
        Reader { text, overrides, scope, is_sample: false }.candidates(senses.as_deref());
    let chosen =
        if overrides.sense.is_some() { (!candidates.is_empty()).then_some(0) } else { decide(&candidates) };
    match chosen {
        Some(index) => Ok(candidates.swap_remove(index).reading),
        None => Err(doubt(&candidates, error)),
    }
}

struct Reader<'a> {
    text: &'a str,
    overrides: Overrides,
    scope: Scope,
    is_sample: bool,
}

impl Reader<'_> {
    /// The readings in the given senses, or in all, the likeliest first. With them, why the likeliest failed.
    fn candidates(&self, senses: Option<&[Sense]>) -> (Vec<Candidate>, Option<ReadError>) {
        let is_wanted = |sense| senses.is_none_or(|senses| senses.contains(&sense));
        let (mut candidates, mut error) = (Vec::new(), None);
        let wants_trace =
            senses.is_none_or(|senses| senses.iter().any(|sense| matches!(sense, Sense::Trace { .. })));
        if self.scope != Scope::Boards && wants_trace {
            self.add_traces(&is_wanted, &mut candidates, &mut error);
        }
        if self.scope != Scope::Trace {
            self.add_boards(&is_wanted, &mut candidates, &mut error);
        }
        (candidates, error)
    }

    fn add_traces(
        &self,
        is_wanted: &dyn Fn(Sense) -> bool,
        candidates: &mut Vec<Candidate>,
        error: &mut Option<ReadError>,
    ) {
        let is_meant = self.scope == Scope::Trace || self.overrides.sense.is_some();
        let Some(text) =
            TraceText::new(self.text, if is_meant { Descent::IsSearch } else { Descent::IsBoard })
        else {
            return;
        };
        for wording in text.wordings() {
            let [placed, tried] = [false, true].map(|are_tries| Sense::Trace { wording, are_tries });
            if !is_wanted(placed) && !is_wanted(tried) {
                continue;
            }
            let readings = match text.read(wording, self.overrides) {
                Some(Ok(readings)) => readings,
                Some(Err(cause)) if wording.is_none() || self.overrides.sense.is_some() => {
                    *error = Some(cause);
                    continue;
                }
                _ => continue,
            };
            let best =
                if wording.is_none() && readings.is_usual { Trust::Plausible } else { Trust::Doubtful };
            let are_tries = readings.tries.is_some() && readings.placements.trace.places_every_try();
            let ranked = if are_tries {
                [(tried, readings.tries, best), (placed, Some(readings.placements), Trust::Slight)]
            } else {
                [(placed, Some(readings.placements), best), (tried, readings.tries, Trust::Doubtful)]
            };
            for (sense, replay, trust) in ranked {
                let Some(replay) = replay.filter(|_| is_wanted(sense)) else { continue };
                let trust = match trust {
                    _ if !readings.explains_most => Trust::Slight,
                    Trust::Plausible if replay.assessment.is_erratic => Trust::Doubtful,
                    _ => trust,
                };
                candidates.push(Candidate { sense, trust, reading: Interpreted::Trace(replay) });
            }
        }
    }

    fn add_boards(
        &self,
        is_wanted: &dyn Fn(Sense) -> bool,
        candidates: &mut Vec<Candidate>,
        error: &mut Option<ReadError>,
    ) {
        let traces = candidates.iter().filter(|each| each.trust != Trust::Slight);
        let most_placed =
            traces.filter_map(Candidate::replay).map(|replay| replay.placements().count()).max();
        let looks_like_trace = most_placed.is_some() || error.is_some();
        for shape in ListShape::ALL {
            for is_turned in [false, true] {
                let sense = Sense::Boards { shape, is_turned };
                if !is_wanted(sense)
                    || (is_turned && (self.overrides.axis.is_some() || shape != ListShape::Plain))
                {
                    continue;
                }
                let axis = if is_turned { Some(ListAxis::Columns) } else { self.overrides.axis };
                let findings = match check::findings(
                    self.text,
                    Overrides { axis, ..self.overrides },
                    shape,
                    self.is_sample,
                ) {
                    Ok(findings) => findings,
                    Err(cause) => {
                        if sense == Sense::PLAIN_BOARDS || self.overrides.sense.is_some() {
                            error.get_or_insert(cause);
                        }
                        continue;
                    }
                };
                if sense == Sense::PLAIN_BOARDS && error.is_none() && !findings.explains_most {
                    *error = findings.unreadable.first().cloned();
                }
                // Turning only matters where a list and its drawing are then one board.
                if is_turned && findings.echoes == 0 {
                    continue;
                }
                let is_beside_trace =
                    most_placed > Some(findings.boards.solution_count() * findings.size as usize);
                let may_be_steps =
                    self.scope == Scope::Anything && (looks_like_trace || findings.look_like_steps);
                let is_broken = findings.unreadable_count > 0 && findings.boards.solution_count() == 0;
                let trust = match () {
                    () if !findings.explains_most || is_beside_trace => Trust::Slight,
                    () if may_be_steps
                        || is_broken
                        || matches!(shape, ListShape::SkipFirst | ListShape::OnePerLine) =>
                    {
                        Trust::Doubtful
                    }
                    () => Trust::Plausible,
                };
                let diagnosis = diagnosis::of_boards(&findings).filter(|_| trust != Trust::Slight);
                candidates.push(Candidate {
                    sense,
                    trust,
                    reading: Interpreted::Boards(findings, diagnosis),
                });
            }
        }
    }
}

/// The index of the reading that was meant, if that is clear.
fn decide(candidates: &[Candidate]) -> Option<usize> {
    let counted = || candidates.iter().enumerate().filter(|(_, each)| each.trust != Trust::Slight);
    let correct = counted().filter(|(_, each)| each.conclusion() == Conclusion::Correct);
    if let Some((index, _)) = correct.rev().max_by_key(|(_, each)| each.neatness()) {
        return Some(index);
    }
    let plausible = || counted().filter(|(_, each)| each.trust == Trust::Plausible);
    // A correct reading that explains too little still rules out an accusation by its like.
    let is_rival = |each: &Candidate, other: &Candidate| {
        each.conclusion() == Conclusion::Correct && each.replay().is_some() == other.replay().is_some()
    };
    if plausible().any(|(_, other)| candidates.iter().any(|each| is_rival(each, other))) {
        return None;
    }
    // One wording alone leaves out lines that may speak against its bug.
    let is_whole = |each: &Candidate| {
        !matches!(each.sense, Sense::Trace { wording: Some(_), .. }) || plausible().next().is_none()
    };
    let mut diagnosed = plausible()
        .chain(counted().filter(|(_, each)| is_whole(each)))
        .filter_map(|(index, each)| Some((index, each.diagnosis()?)));
    if let Some((index, _)) = diagnosed.next()
        && plausible().all(|(_, each)| each.conclusion() == Conclusion::Wrong)
    {
        return Some(index);
    }
    let (index, first) = plausible().next()?;
    plausible().all(|(_, each)| each.conclusion() == first.conclusion()).then_some(index)
}

fn doubt(candidates: &[Candidate], error: Option<ReadError>) -> Doubt {
    let mut ranked: Vec<&Candidate> = candidates.iter().collect();
    ranked.sort_by_key(|each| std::cmp::Reverse(each.trust));
    let rivals = ranked.iter().filter(|each| each.trust != Trust::Slight).count();
    let message = match (error, rivals) {
        (_, 2..) => "The text can be read in more than one way.".to_owned(),
        (Some(error), _) => error.message,
        (None, 1) => "The page is not sure that it has read the text as you meant it.".to_owned(),
        (None, _) if ranked.is_empty() => {
            "No search was found in the text. Print a line such as “place (0, 2)” for each queen that is placed.".to_owned()
        }
        (None, _) => "Most of the text is neither a board nor a step of a search.".to_owned(),
    };
    Doubt { message, offers: ranked.into_iter().take(MOST_OFFERS).map(Candidate::offer).collect() }
}

pub fn conclusion_of_boards(findings: &Findings) -> Conclusion {
    let count = |flaw| findings.boards.count_with(flaw);
    // A bad board of another size is likelier a stray line than a result.
    let mut others = (0..).map_while(|nth| findings.boards.nth_with(Flaw::OtherSize, nth));
    let has_stray = others.any(|index| findings.boards.summary(index).verdict != Verdict::Solution);
    if count(Flaw::Conflict) > 0 || (count(Flaw::Duplicate) > 0 && !findings.is_printed_again) {
        Conclusion::Wrong
    } else if count(Flaw::Partial) + count(Flaw::Duplicate) + findings.unreadable_count > 0 || has_stray {
        Conclusion::Unknown
    } else {
        Conclusion::Correct
    }
}

impl Candidate {
    fn replay(&self) -> Option<&Replay> {
        if let Interpreted::Trace(replay) = &self.reading { Some(replay) } else { None }
    }

    fn diagnosis(&self) -> Option<&Diagnosis> {
        match &self.reading {
            Interpreted::Boards(_, diagnosis) => diagnosis.as_ref(),
            Interpreted::Trace(replay) => replay.assessment.diagnosis.as_ref(),
        }
    }

    fn conclusion(&self) -> Conclusion {
        match &self.reading {
            Interpreted::Boards(_, Some(_)) => Conclusion::Wrong,
            Interpreted::Boards(findings, None) => conclusion_of_boards(findings),
            Interpreted::Trace(replay) => replay.assessment.conclusion(),
        }
    }

    /// Orders correct readings. A trace explains the boards between its lines. Among boards, it is better to
    /// have the stated size, to find a list again in its drawing, and to have all solutions.
    fn neatness(&self) -> (bool, bool, usize, bool) {
        let Interpreted::Boards(findings, _) = &self.reading else { return (true, true, 0, true) };
        let is_complete = matches!(findings.missing, Some(Missing::Known { count: 0, .. }));
        (false, findings.has_stated_size, findings.echoes, is_complete)
    }

    fn offer(&self) -> ReadingOffer {
        let (reading, n, queens) = match &self.reading {
            Interpreted::Boards(findings, _) => {
                let n = findings.boards.summary(0).n;
                (&findings.reading, n, (n <= MAX_N.into()).then(|| findings.boards.board(0).queens))
            }
            Interpreted::Trace(replay) => {
                (&replay.reading, replay.trace.n.into(), Some(replay.trace.first_descent()))
            }
        };
        ReadingOffer {
            sense: self.sense,
            words: reading.words.clone(),
            picture: queens.map(|queens| (n, queens)),
        }
    }
}
