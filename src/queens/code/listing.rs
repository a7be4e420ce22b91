//! A source made to follow the page's N, goal, order and orderings. `mod.rs` explains the marks.

use super::{Cue, Source, words};
use crate::queens::code::Style;
use crate::search::{Event, Goal, Order, Pick, Problem, Values};

#[derive(Debug, PartialEq, Eq)]
pub struct Listing {
    pub source: Source,
    /// The whole program, without its marks.
    pub text: String,
    /// The mark of each line, or an empty one.
    marks: Vec<String>,
}

impl Listing {
    /// With lines in order and rising values.
    #[cfg(test)]
    pub fn new(source: Source, n: u8, goal: Goal, order: Order) -> Self {
        Self::of(source, &Problem { goal, order, ..Problem::new(n) })
    }

    pub fn of(source: Source, problem: &Problem) -> Self {
        let Problem { n, goal, order, .. } = *problem;

        let (mut text, mut marks) = (String::new(), Vec::new());
        for line in source.ordered_text(problem).lines() {
            let (code, mark) = split_mark(line, source.comment_sign());
            let mut code = code.to_owned();
            if order == Order::Columns {
                code = transposed(&code, source.comment_sign());
            }
            text += &match (mark, goal, order) {
                ("size", ..) => code.replace('8', &n.to_string()),
                ("goal", Goal::First, _) => code.replace("false", "true").replace("False", "True"),
                ("solution", Goal::First, _) => code
                    .split_once("and return")
                    .or(code.split_once("and go on"))
                    .map_or_else(|| code.clone(), |(before, _)| format!("{before}and stop")),
                ("cell", ..) if source.style == Style::Grid => code,
                (.., Order::Columns) if source.style == Style::Grid => with_indices_swapped(&code),
                ("cell", _, Order::Columns) => code.replace("[y]", "[x]").replace("= x", "= y"),
                _ => code,
            };
            text.push('\n');
            marks.push(mark.to_owned());
        }
        Self { source, text, marks }
    }

    /// The index of the line that is running.
    pub fn lit(&self, cue: &Cue, n: u8) -> Option<usize> {
        let line = |mark: &str| self.marks.iter().position(|own| own == mark);
        match &cue.arc {
            Some(turn) if turn.wipes_out() => return line("wipeout"),
            Some(turn) if turn.revision.removed.is_empty() => return line("arc"),
            Some(_) => return line("revise"),
            None => {}
        }
        match cue.event {
            _ if cue.compared.is_some() => cue.attacking_diagonal().and_then(line).or(line("compare")),
            _ if cue.is_solution => line("solution"),
            Event::Place if cue.queens.len() == usize::from(n) => line("clash").or(line("place")),
            Event::Backtrack => line("lift"),
            event => line(event.word()),
        }
    }
}

/// A line's code, and its mark or an empty one.
pub fn split_mark<'a>(line: &'a str, comment_sign: &str) -> (&'a str, &'a str) {
    let (code, mark) = line.split_once(&[comment_sign, "@"].concat()).unwrap_or((line, ""));
    (code.trim_end(), mark)
}

/// The line with rows and columns exchanged. The variable is `col`, but prose says "column".
fn transposed(line: &str, comment_sign: &str) -> String {
    let (code, comment) = words::split_comment(line, comment_sign);
    let mut result = String::new();
    for (part, is_comment) in [(code, false), (comment, true)] {
        let mut is_noun = false;
        for word in words::split(part) {
            result.push_str(match word {
                "row" if is_comment || is_noun => "column",
                "row" => "col",
                "col" | "column" => "row",
                _ => word,
            });
            if word != " " {
                is_noun = ["the", "this", "that", "each", "every", "some", "empty"].contains(&word);
            }
        }
    }
    result
}

/// A grid stays `board[row][col]` in a search by columns.
fn with_indices_swapped(line: &str) -> String {
    let swapped = || {
        let (before, rest) = line.split_once("board[")?;
        let (first, rest) = rest.split_once("][")?;
        let (second, after) = rest.split_once(']')?;
        Some(format!("{before}board[{second}][{first}]{after}"))
    };
    swapped().unwrap_or_else(|| line.to_owned())
}

/// Says what the page's search has and the listing does not.
pub fn remark(source: &Source, problem: &Problem) -> Option<String> {
    let is_reordered = problem.pick != Pick::Next || problem.values != Values::Rising;
    let line = if problem.order == Order::Rows { "rows" } else { "columns" };
    let orderings = (is_reordered && !source.follows_orderings()).then(|| {
        format!(
            "This listing takes {line} in order and values rising. The recursive pseudocode follows the page."
        )
    });
    [board_remark(problem), orderings].into_iter().flatten().reduce(|one, other| one + " " + &other)
}

fn board_remark(problem: &Problem) -> Option<String> {
    let extra = match (problem.pinned.is_empty(), problem.blocked.is_empty()) {
        (false, false) => "pinned queens and blocked squares",
        (false, true) => "pinned queens",
        (true, false) => "blocked squares",
        (true, true) if problem.mirror => "mirror option",
        (true, true) => return None,
    };
    Some(format!("This listing searches the whole empty board: it leaves out the {extra}."))
}
