//! What a debugger would show at each step of a program's search.

use serde::{Deserialize, Serialize};

use super::log::{Happening, Log, LoggedVariable};
use super::readers::SquareReader;
use crate::board::Square;
use crate::debug::replay::Trace;
use crate::prose::pluralize;
use crate::queens::notation::Naming;
use crate::search::Event;

/// Later steps still play, but without their variables, which would take too long to hand to the page.
pub const MOST_STEPS_KEPT: usize = 20_000;
const MOST_FRAMES: usize = 34;
const LONGEST_VALUE: usize = 300;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProgramMoment {
    pub line: u32,
    /// Innermost first.
    pub stack: Vec<String>,
    pub variables: Vec<(String, String)>,
    /// How many bytes have been printed by then.
    pub printed: usize,
    pub difference: Option<BoardDifference>,
}

/// A program's grid, where it does not hold the queens of its search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardDifference {
    pub queens: Vec<Square>,
    pub square: Square,
    /// How many steps ago the search left that square, or `None` if its queen still stands.
    pub age: Option<usize>,
}

impl BoardDifference {
    pub fn describe(&self, variable: &str, naming: Naming) -> String {
        let square = naming.square(self.square);
        let when = match self.age {
            None => {
                return format!(
                    "Your {variable} has lost the queen at {square}, which the search has not removed."
                );
            }
            Some(0) => "has just left".to_owned(),
            Some(age) => format!("left {} ago", pluralize(age as u64, "step")),
        };
        format!("Your {variable} still has a queen at {square}, which the search {when}.")
    }
}

/// The moments of the first steps, packed, so that the page unpacks only the one that it shows.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Moments {
    #[serde(with = "serde_bytes")]
    bytes: Vec<u8>,
    starts: Vec<u32>,
}

impl Moments {
    /// `shown` has each step's event, in rising order, and what is wrong with the grid there.
    pub fn of(log: &Log, shown: impl Iterator<Item = (usize, Option<BoardDifference>)>) -> Self {
        let (mut moments, mut stack, mut next) = (Self::default(), Vec::new(), 0);
        for (event, difference) in shown.take(MOST_STEPS_KEPT) {
            for passed in log.events.get(next..=event).unwrap_or_default() {
                match &passed.what {
                    Happening::Call(_, text) => stack.push(text),
                    Happening::Back(_) => drop(stack.pop()),
                    Happening::At => {}
                }
            }
            next = next.max(event + 1);
            let variable = |variable: &LoggedVariable| {
                let text = &variable.content(event)?.text;
                let cut = text.floor_char_boundary(LONGEST_VALUE);
                Some((
                    variable.name.clone(),
                    if cut < text.len() { format!("{}…", &text[..cut]) } else { text.clone() },
                ))
            };
            let moment = ProgramMoment {
                line: log.events[event].line,
                stack: stack.iter().rev().take(MOST_FRAMES).map(|&call| call.clone()).collect(),
                variables: log.variables.iter().filter_map(variable).collect(),
                printed: log.events[event].printed,
                difference,
            };
            moments.starts.push(moments.bytes.len() as u32);
            moments.bytes = postcard::to_extend(&moment, moments.bytes).expect("a Vec has room");
        }
        moments
    }

    /// The start, step 0, has none.
    pub fn at(&self, step: usize) -> Option<ProgramMoment> {
        postcard::from_bytes(&self.bytes[*self.starts.get(step.checked_sub(1)?)? as usize..]).ok()
    }
}

/// The event to show for a step: the caller as it makes a call, and as it is after the return.
pub fn shown_event(log: &Log, event: usize) -> usize {
    let is_statement =
        |index: usize| log.events.get(index).is_some_and(|other| matches!(other.what, Happening::At));
    match log.events[event].what {
        Happening::Call(..) if event > 0 && is_statement(event - 1) => event - 1,
        Happening::Back(_) if is_statement(event + 1) => event + 1,
        _ => event,
    }
}

/// For each step of a trace whose lines are events, how the program's grid differs from the search's board.
pub fn differences(
    grid: Option<&(&LoggedVariable, SquareReader)>,
    trace: &Trace,
) -> Vec<Option<BoardDifference>> {
    let steps = &trace.steps[..trace.steps.len().min(MOST_STEPS_KEPT)];
    let grid_at =
        |event: u32| grid.and_then(|(variable, reader)| reader.queens(variable.at(event as usize)?));
    let (mut standing, mut removed) = (Vec::new(), Vec::<(Square, usize)>::new());
    let mut difference = |index: usize| {
        let step = steps[index];
        removed.retain(|(square, _)| *square != step.square);
        match step.event {
            Event::Place => standing.push(step.square),
            Event::Backtrack => removed.extend(standing.pop().map(|square| (square, index))),
            _ => return None,
        }
        // A program removes its queen some statements after the return, so the next placement has the proof.
        let next =
            steps[index..].iter().take(2 * usize::from(trace.n)).find(|later| later.event == Event::Place)?;
        let mut queens = grid_at(next.line)?;
        queens.retain(|&queen| step.event == Event::Place || queen != next.square);
        let stale = removed
            .iter()
            .rfind(|(square, _)| queens.contains(square))
            .map(|&(square, left)| (square, Some(index - left)));
        let lost = standing.iter().find(|queen| step.event == Event::Place && !queens.contains(queen));
        stale.or(lost.map(|&square| (square, None))).map(|(square, age)| BoardDifference {
            queens,
            square,
            age,
        })
    };
    (0..steps.len()).map(&mut difference).collect()
}
