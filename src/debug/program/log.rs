//! A recorder's report, read so that any variable can be looked up at any event.

use std::collections::HashMap;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::value::Value;
use super::{MOST_CALLS, MOST_OUTPUT_BYTES, MOST_SECONDS, Report};
use crate::prose::grouped;

/// The variables that have changed, each with its new text, or with none if it has gone out of reach.
type Changes = Vec<(String, Option<String>)>;

/// One line of a report.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum ReportLine {
    /// A function that calls itself is entered.
    Call {
        name: String,
        line: u32,
        args: Vec<String>,
        vars: Changes,
    },
    /// A statement has run, or a recursive call is about to be made.
    At {
        line: u32,
        vars: Changes,
    },
    /// The newest call is over. The line is 0 if it ran off its end.
    Back {
        line: u32,
        value: Option<String>,
        raised: bool,
    },
    Print(String),
    Error(ProgramError),
    Stop(Limit),
    /// The program wants to read, after this prompt, and there is no input left.
    Input(String),
    /// Nothing ran, and this call might start it.
    Entry(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramError {
    /// 0 if it is not known.
    pub line: u32,
    pub message: String,
    /// A module that the page does not have, which is no fault of the program's.
    #[serde(default)]
    pub missing: Option<String>,
}

/// What ended a program early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Limit {
    Time,
    Calls,
    Output,
    Memory,
    Report,
    User,
}

impl Limit {
    pub fn message(self) -> String {
        const SMALLER: &str = "Look for a loop that never ends, or use a smaller N.";
        match self {
            Self::Time => {
                format!("The program was stopped after the limit of {MOST_SECONDS} seconds. {SMALLER}")
            }
            Self::Calls => format!(
                "The program was stopped after the limit of {} calls. {SMALLER}",
                grouped(MOST_CALLS.into())
            ),
            Self::Output => format!("The program was stopped after the limit of 1 MB of output. {SMALLER}"),
            Self::Memory => format!("The program was stopped because it used too much memory. {SMALLER}"),
            Self::Report => {
                format!("The program was stopped because it took too many steps to record. {SMALLER}")
            }
            Self::User => "You stopped the program.".to_owned(),
        }
    }
}

/// What a program needs before it can run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Need {
    /// With the program's prompt.
    Input(String),
    /// With a suggestion.
    Call(String),
}

pub enum Happening {
    /// With the index of its function, and the call as text.
    Call(usize, String),
    At,
    Back(Option<String>),
}

pub struct LogEvent {
    pub what: Happening,
    pub line: u32,
    /// How many bytes have been printed by then.
    pub printed: usize,
}

pub struct Content {
    pub text: String,
    pub value: Value,
}

pub struct LoggedVariable {
    pub name: String,
    /// Each with the index of its event.
    changes: Vec<(usize, Option<Rc<Content>>)>,
}

impl LoggedVariable {
    fn changes_by(&self, event: usize) -> usize {
        self.changes.partition_point(|change| change.0 <= event)
    }

    pub fn content(&self, event: usize) -> Option<&Content> {
        self.changes[..self.changes_by(event)].last()?.1.as_deref()
    }

    pub fn at(&self, event: usize) -> Option<&Value> {
        Some(&self.content(event)?.value)
    }

    /// The value that it had before the one at `event`.
    pub fn before(&self, event: usize) -> Option<&Value> {
        Some(&self.changes[self.changes_by(event).checked_sub(2)?].1.as_ref()?.value)
    }
}

#[derive(Default)]
pub struct Log {
    pub events: Vec<LogEvent>,
    pub functions: Vec<String>,
    pub variables: Vec<LoggedVariable>,
    pub output: String,
    pub error: Option<ProgramError>,
    pub limit: Option<Limit>,
    pub need: Option<Need>,
}

/// No student's program has more, and each is tried as the board.
const MOST_NAMES: usize = 120;
const LONGEST_CALL: usize = 200;

impl Log {
    pub fn read(report: &Report) -> Self {
        let (mut log, mut contents) = (Self::default(), HashMap::new());
        // Calls that an exception has ended. If nothing catches it, they stay open, to show where it came from.
        let (mut depth, mut unwound) = (0_usize, 0);
        for line in report.0.split(|&byte| byte == b'\n').filter_map(|line| serde_json::from_slice(line).ok())
        {
            let (what, line, changes) = match line {
                ReportLine::Call { name, line, args, vars } => {
                    (depth, unwound) = (depth + 1, 0);
                    (log.call(name, &args), line, vars)
                }
                ReportLine::At { line, vars } => {
                    unwound = 0;
                    (Happening::At, line, vars)
                }
                ReportLine::Back { line, value, raised } if depth > 0 => {
                    (depth, unwound) = (depth - 1, if raised { unwound + 1 } else { 0 });
                    (Happening::Back(value), line, Vec::new())
                }
                other => {
                    log.note(other);
                    continue;
                }
            };
            log.change(changes, &mut contents);
            log.events.push(LogEvent { what, line, printed: log.output.len() });
        }
        if log.error.is_some() || log.limit.is_some() {
            log.events.truncate(log.events.len() - unwound);
        }
        log
    }

    fn call(&mut self, name: String, arguments: &[String]) -> Happening {
        let text = format!("{name}({})", arguments.join(", "));
        let text = if text.len() > LONGEST_CALL {
            format!("{}…)", &text[..text.floor_char_boundary(LONGEST_CALL)])
        } else {
            text
        };
        let known = self.functions.iter().position(|known| *known == name);
        if known.is_none() && self.functions.len() < MOST_NAMES {
            self.functions.push(name);
        }
        Happening::Call(known.unwrap_or(self.functions.len() - 1), text)
    }

    fn note(&mut self, line: ReportLine) {
        match line {
            ReportLine::Print(text) => {
                let room = (MOST_OUTPUT_BYTES as usize).saturating_sub(self.output.len());
                self.output += &text[..text.floor_char_boundary(room)];
            }
            ReportLine::Error(mut error) => {
                if let Some(module) = &error.missing {
                    error.message = format!("The program uses “{module}”, which the page does not have.");
                }
                self.error = Some(error);
            }
            ReportLine::Stop(limit) => self.limit = Some(limit),
            ReportLine::Input(prompt) => self.need = Some(Need::Input(prompt)),
            ReportLine::Entry(call) => self.need = Some(Need::Call(call)),
            _ => {}
        }
    }

    fn change(&mut self, changes: Changes, contents: &mut HashMap<String, Rc<Content>>) {
        for (name, text) in changes {
            let content = text.map(|text| {
                let parse =
                    |text: &String| Rc::new(Content { value: Value::parse(text), text: text.clone() });
                contents.entry(text).or_insert_with_key(parse).clone()
            });
            let change = (self.events.len(), content);
            match self.variables.iter().position(|variable| variable.name == name) {
                Some(index) => self.variables[index].changes.push(change),
                None if self.variables.len() < MOST_NAMES => {
                    self.variables.push(LoggedVariable { name, changes: vec![change] })
                }
                None => {}
            }
        }
    }

    /// Whether the program came to its own end.
    pub fn is_complete(&self) -> bool {
        self.error.is_none() && self.limit.is_none() && self.need.is_none()
    }

    pub fn calls_of(&self, function: Option<usize>) -> usize {
        let is_counted = |event: &&LogEvent| matches!(event.what, Happening::Call(own, _) if function.is_none_or(|wanted| wanted == own));
        self.events.iter().filter(is_counted).count()
    }
}
