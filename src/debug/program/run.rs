//! All that the page says of one run of a program.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Report;
use super::calls::CallTree;
use super::choice::{self, Contender};
use super::log::{Limit, Log, Need, ProgramError};
use super::moments::{self, Moments, ProgramMoment};
use super::results::{ProgramResults, WrongResult};
use super::search::grid_holding;
use super::sightings::Depth;
use crate::debug::diagnosis::{Conclusion, Diagnosis};
use crate::debug::recognition::CrashCause;
use crate::debug::replay::Ending;
use crate::debug::trace::Replay;
use crate::prose::pluralize;
use crate::search::Event;

/// A worker's job: to find the search in a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    pub source: Rc<String>,
    pub report: Report,
    /// The variable that the user says is the board.
    pub variable: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ProgramRun {
    pub conclusion: Conclusion,
    pub headline: String,
    /// Further sentences, on the result or on what to do.
    pub remarks: Vec<String>,
    pub output: String,
    pub error: Option<ProgramError>,
    pub limit: Option<Limit>,
    pub need: Option<Need>,
    /// The calls of its recursive function.
    pub calls: usize,
    pub search: Option<FoundSearch>,
    /// Only if there is no search.
    pub call_tree: Option<Rc<CallTree>>,
    /// The variables that could be the board, the likeliest first.
    pub variables: Vec<String>,
    moments: Moments,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FoundSearch {
    pub replay: Rc<Replay>,
    /// The variable that was taken for the board.
    pub variable: String,
}

impl Analysis {
    pub fn answer(&self) -> ProgramRun {
        let log = Log::read(&self.report);
        let results = ProgramResults::of(&log, &self.source);
        let is_mentioned = choice::mentions_queens(&self.source);
        let contenders = choice::contenders(&log);
        let chosen =
            contenders.iter().find(|each| Some(&each.hypothesis.variable.name) == self.variable.as_ref());
        let best =
            contenders.first().filter(|best| best.is_convincing(is_mentioned, results.have_wrong_boards()));
        let followed = chosen.or(best).and_then(|contender| Some((contender, contender.in_full(&log)?)));
        // A search that looks wrong, yet gives the right answer, has likelier been misread.
        let is_misread = |replay: &Replay| {
            // A search that loses solutions, and finds just those that are printed, has been read rightly.
            let is_borne_out =
                results.lack_solutions() && results.true_solutions() == Some(replay.trace.full_boards());
            let is_unexplained =
                replay.assessment.diagnosis.is_none() && results.true_solutions().is_some() && !is_borne_out;
            chosen.is_none()
                && replay.assessment.fault.is_some()
                && (results.are_complete(replay.trace.n) || is_unexplained)
        };
        let mut run = ProgramRun {
            conclusion: Conclusion::Unknown,
            headline: String::new(),
            remarks: Vec::new(),
            output: log.output.clone(),
            error: log.error.clone(),
            limit: log.limit,
            need: log.need.clone(),
            calls: log.calls_of(None),
            search: None,
            call_tree: None,
            variables: contenders
                .iter()
                .filter(|_| is_mentioned || best.is_some() || chosen.is_some())
                .map(|each| each.hypothesis.variable.name.clone())
                .collect(),
            moments: Moments::default(),
        };
        let has_fault = followed.as_ref().is_some_and(|(_, replay)| replay.assessment.fault.is_some());
        if let Some((contender, replay)) = followed.filter(|(_, replay)| !is_misread(replay)) {
            run.judge(&log, contender, replay, &results);
        } else {
            // Steps that look wrong and a result that lacks solutions are no ground for calling it right.
            let is_doubtful = has_fault && results.lack_solutions();
            run.show_calls(&log, results.true_solutions().filter(|_| is_mentioned && !is_doubtful));
        }
        run.note_early_end();
        run
    }
}

impl ProgramRun {
    pub fn moment(&self, step: usize) -> Option<ProgramMoment> {
        self.moments.at(step)
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.search.as_ref()?.replay.assessment.diagnosis.as_ref()
    }

    fn judge(&mut self, log: &Log, contender: &Contender, mut replay: Replay, results: &ProgramResults) {
        let hypothesis = &contender.hypothesis;
        let placed = replay.trace.steps.iter().filter(|step| step.event == Event::Place).map(|step| {
            let (line, offset) = replay.trace.order.locate(step.square);
            (step.line as usize, line, offset)
        });
        let grid =
            grid_holding(log, placed).filter(|_| self.variables.first() == Some(&hypothesis.variable.name));
        let variable = grid.as_ref().map_or(hypothesis.variable, |grid| grid.0).name.clone();
        if !self.variables.contains(&variable) {
            self.variables[0].clone_from(&variable);
        }
        let differences = moments::differences(grid.as_ref(), &replay.trace);
        let events: Vec<usize> =
            replay.trace.steps.iter().map(|step| moments::shown_event(log, step.line as usize)).collect();
        self.moments = Moments::of(log, events.iter().copied().zip(differences));
        let mut line = 1;
        for (step, event) in replay.trace.steps.iter_mut().zip(events) {
            // A call that runs off its end has no line of its own.
            line = Some(log.events[event].line).filter(|&own| own > 0).unwrap_or(line);
            step.line = line;
        }
        let flaw = replay.assessment.fault.is_none().then(|| results.flaw(log, &replay)).flatten();
        if let Some(WrongResult::Known(diagnosis)) = &flaw {
            replay.assessment.diagnosis = Some(diagnosis.clone());
        }
        let is_untested = replay.assessment.ending == Ending::Untested;
        let crashes = log.error.as_ref().is_some_and(|error| error.missing.is_none() && error.line > 0);
        (self.conclusion, self.headline) = match flaw {
            Some(WrongResult::Other(message)) => (Conclusion::Wrong, message),
            None if is_untested
                && log.is_complete()
                && (results.true_solutions().is_some() || results.are_complete(replay.trace.n)) =>
            {
                (
                    Conclusion::Correct,
                    "The result is right. The program tests only whole boards, as brute force does."
                        .to_owned(),
                )
            }
            None if crashes && replay.assessment.fault.is_none() => {
                (Conclusion::Wrong, "The search has no fault, but the program crashes.".to_owned())
            }
            _ => (replay.assessment.conclusion(), replay.headline()),
        };
        self.remarks.extend(replay.remarks());
        if let Depth::Calls { function, .. } = hypothesis.depth {
            self.calls = log.calls_of(Some(function));
        }
        self.search = Some(FoundSearch { replay: Rc::new(replay), variable });
    }

    fn show_calls(&mut self, log: &Log, true_solutions: Option<usize>) {
        "The program ran. The page found no recursion and no search for queens in it."
            .clone_into(&mut self.headline);
        if let Some((tree, events)) = CallTree::of(log) {
            self.moments = Moments::of(log, events.into_iter().map(|event| (event, None)));
            self.headline = format!("The program makes {}.", pluralize(self.calls as u64, "call"));
            self.remarks.push("The page found no row-by-row search for queens, so it shows the calls and gives no verdict on them.".to_owned());
            self.remarks.extend(
                tree.is_cut_short.then(|| "The tree is too large, so only a part of it is drawn.".to_owned()),
            );
            self.call_tree = Some(Rc::new(tree));
        }
        if let Some(count) = true_solutions.filter(|_| log.is_complete()) {
            self.conclusion = Conclusion::Correct;
            self.headline =
                format!("The result is right: it prints {}.", pluralize(count as u64, "solution"));
        }
    }

    /// What ended the program goes first, unless the search has a fault before that.
    fn note_early_end(&mut self) {
        let cause = match (&self.error, self.limit, &self.need) {
            (Some(ProgramError { line: 0, message, .. }), ..) => message.clone(),
            (Some(error), ..) => format!("Line {}: {}", error.line, error.message),
            (_, Some(limit), _) => limit.message(),
            (.., Some(Need::Input(_))) => "The program asks for input.".to_owned(),
            (.., Some(Need::Call(_))) => "Nothing starts the program. Give a call that does.".to_owned(),
            _ => return,
        };
        let has_fault = self.search.as_ref().is_some_and(|search| search.replay.assessment.fault.is_some());
        if has_fault {
            return self.remarks.push(cause);
        }
        let own = std::mem::replace(&mut self.headline, cause);
        self.remarks.truncate(0);
        let crash = self
            .error
            .as_ref()
            .filter(|error| error.missing.is_none())
            .map(|error| CrashCause::of(&error.message));
        if crash == Some(CrashCause::EndlessRecursion) {
            self.remarks.push("The function calls itself without end. Check that it has a base case, and that each call comes closer to it.".to_owned());
        } else if self.search.is_some() && (crash.is_none() || self.conclusion == Conclusion::Wrong) {
            self.remarks.push(own);
        }
    }
}
