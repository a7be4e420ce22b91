//! The one way in for a user's text. The text box and the script interface all ask this.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::check::{Findings, Overrides, ReadError, Sense, TEXT_LIMIT, TOO_LONG};
use super::diagnosis::{self, Conclusion, Diagnosis};
use super::recognition::{self, Crash};
use super::trace::Replay;
use super::weighing::{self, Doubt, Interpreted, Scope};
use crate::queens::code::Language;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Examination {
    pub text: Rc<String>,
    pub overrides: Overrides,
    pub scope: Scope,
}

/// What a text turned out to be.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Examined {
    Boards(Rc<Findings>, Option<Diagnosis>),
    Trace(Rc<Replay>),
    /// A program's source, and its language if that is known.
    Source(Option<Language>),
    Crash(Crash),
    NoSolution,
    /// The diagnosis is for boards that are too empty to be read as boards.
    Unclear(Doubt, Option<Diagnosis>),
}

impl Examination {
    pub fn new(text: impl Into<String>, scope: Scope) -> Self {
        Self { text: Rc::new(text.into()), overrides: Overrides::default(), scope }
    }

    pub fn answer(&self) -> Examined {
        let Self { text, overrides, scope } = self;
        if text.len() > TEXT_LIMIT {
            return Examined::Unclear(ReadError::new(TOO_LONG).into(), None);
        }
        if let Some(crash) = recognition::crash(text).filter(|_| overrides.sense.is_none()) {
            return Examined::Crash(crash);
        }
        if let Some(language) = recognition::source(text).filter(|_| overrides.sense.is_none()) {
            return Examined::Source(language);
        }
        match weighing::weigh(text, *overrides, *scope) {
            Ok(Interpreted::Boards(findings, diagnosis)) => Examined::Boards(Rc::new(findings), diagnosis),
            Ok(Interpreted::Trace(replay)) => Examined::Trace(Rc::new(replay)),
            Err(doubt) => {
                let is_trace = doubt.offers.iter().any(|offer| matches!(offer.sense, Sense::Trace { .. }));
                match diagnosis::of_refused_text(text) {
                    None if !is_trace && recognition::ends_in_denial(text) => Examined::NoSolution,
                    diagnosis => Examined::Unclear(doubt, diagnosis),
                }
            }
        }
    }
}

impl Examined {
    /// Its name in the script interface.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Boards(..) => "boards",
            Self::Trace(_) => "trace",
            Self::Source(_) => "source",
            Self::Crash(_) => "crash",
            Self::NoSolution => "no-solution",
            Self::Unclear(..) => "unclear",
        }
    }

    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        match self {
            Self::Boards(_, diagnosis) | Self::Unclear(_, diagnosis) => diagnosis.as_ref(),
            Self::Trace(replay) => replay.assessment.diagnosis.as_ref(),
            _ => None,
        }
    }

    pub fn conclusion(&self) -> Conclusion {
        match self {
            _ if self.diagnosis().is_some() => Conclusion::Wrong,
            Self::Boards(findings, _) => weighing::conclusion_of_boards(findings),
            Self::Trace(replay) => replay.assessment.conclusion(),
            _ => Conclusion::Unknown,
        }
    }

    /// Why there are no boards and no trace, in one or two sentences.
    pub fn refusal(&self) -> Option<String> {
        Some(match self {
            Self::Boards(..) | Self::Trace(_) => return None,
            Self::Source(_) => "This is the source of a program, and not what it prints.".to_owned(),
            Self::Crash(crash) => format!("This is the report of a crash: {}", crash.message),
            Self::NoSolution => "The text says that there is no solution, and shows no board.".to_owned(),
            Self::Unclear(doubt, _) => doubt.message.clone(),
        })
    }
}
