//! What a student is asked and told while drawing a tree, and afterwards.

use super::exercises::{Mistake, describe_mistake};
use crate::board::Square;
use crate::prose::{Sentence, Tone, pluralize};
use crate::queens::notation::Naming;
use crate::queens::tree::{QueensDrawing, refusal_at};
use crate::search::{Problem, Refusal, Refuses, Tries};
use crate::tree::Path;
use crate::tree::drawing::{DrawMove, MoveError, Slip, SlipKind};

/// The answer to the student's last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The move was drawn. `true` if it is known to be the student's own, and right.
    Made(DrawMove, bool),
    Impossible(MoveError),
    /// A kind of mistake that the Practise screen also reports.
    Mistake(Mistake, Square),
    /// A slip that was not drawn.
    Slip(Slip),
    /// The square that comes before the one that was picked.
    Skipped(Square),
    BackedUpTooSoon(Square),
    PickFirst,
    Blocked(Square),
    /// A test says which line is being filled, and passes no verdict.
    OtherLine(u8),
}

/// What the student is in the middle of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Asking {
    #[default]
    Next,
    /// Whether to keep the child with this offset.
    Verdict(u8),
    Attacker(u8),
    /// Whether to finish, which cannot be undone.
    Finish,
}

/// How much a prompt gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Answer(DrawMove),
    Rule,
    None,
}

impl Asking {
    pub fn offset(self) -> Option<u8> {
        if let Self::Verdict(offset) | Self::Attacker(offset) = self { Some(offset) } else { None }
    }
}

fn square_at(drawing: &QueensDrawing, path: &Path, naming: Naming) -> String {
    drawing.rules().queens(path).last().map(|&square| naming.square(square)).unwrap_or_default()
}

fn explain_refusal(drawing: &QueensDrawing, path: &Path, naming: Naming) -> String {
    let square = drawing.rules().queens(path).pop();
    describe_mistake(
        refusal_at(drawing.rules(), path).map_or(Mistake::NotTried, Mistake::Refused),
        square,
        naming,
    )
}

/// Which squares a right drawing has.
pub fn what_to_draw(problem: &Problem, shows_rejected: bool) -> String {
    let (info, across) = (problem.info(), problem.order.offset_noun());
    let squares = match (info.tries, shows_rejected) {
        (Tries::Every, _) if info.refuses == Refuses::Never => {
            "Draw every square in turn, attacked or not.".to_owned()
        }
        (_, _) if info.refuses == Refuses::Never => format!("Draw each square whose {across} has no queen."),
        (Tries::Free | Tries::Consistent, false) => format!(
            "Draw only the safe squares that leave every empty {} a safe square.",
            problem.order.line_noun()
        ),
        (_, false) => "Draw only the safe squares.".to_owned(),
        (Tries::Every, true) => "Try every square in turn, attacked or not.".to_owned(),
        (Tries::Unused, true) => format!("Try each square whose {across} has no queen."),
        (Tries::Free | Tries::Consistent, true) => format!(
            "Try only the safe squares. Cross one out if it leaves an empty {} no safe square.",
            problem.order.line_noun()
        ),
    };
    if problem.blocked.is_empty() { squares } else { squares + " Skip the blocked squares." }
}

pub fn ask(drawing: &QueensDrawing, asking: Asking, help: Help, naming: Naming) -> String {
    let here = drawing.current();
    let square = |offset| square_at(drawing, &here.path.child(offset), naming);
    let line = here.rule.line.map(|line| naming.line(line));
    match (asking, help) {
        (Asking::Finish, _) => {
            "Finish, and see the marks? The drawing cannot be changed after that.".to_owned()
        }
        (Asking::Verdict(offset), Help::Answer(DrawMove::Keep(_))) => {
            format!("{} passes the test. Press Keep.", square(offset))
        }
        (Asking::Verdict(offset), Help::Answer(DrawMove::Cross { culprit: Some(_), .. })) => {
            format!("{} is attacked. Press Cross out.", square(offset))
        }
        (Asking::Verdict(offset), Help::Answer(_)) => {
            format!("{} Press Cross out.", explain_refusal(drawing, &here.path.child(offset), naming))
        }
        (Asking::Verdict(offset), Help::Rule) if drawing.rules().method.refuses != Refuses::Attacked => {
            format!("Does this method reject {}? Read its rule above.", square(offset))
        }
        (Asking::Verdict(offset), Help::Rule) => {
            format!(
                "Does a queen attack {}? Look along its row, its column and both diagonals.",
                square(offset)
            )
        }
        (Asking::Verdict(offset), Help::None) => format!("Keep {}, or cross it out?", square(offset)),
        (Asking::Attacker(offset), _) => {
            match (help, refusal_at(drawing.rules(), &here.path.child(offset))) {
                (Help::Answer(_), Some(Refusal::Attacked(queen, _))) => {
                    format!("To finish the cross, pick the attacker: {}.", naming.queen_on(queen))
                }
                _ => format!("Pick the queen that attacks {}.", square(offset)),
            }
        }
        (Asking::Next, Help::Answer(DrawMove::Keep(offset) | DrawMove::Cross { choice: offset, .. })) => {
            format!("Add the next child: pick {} on the board.", square(offset))
        }
        (Asking::Next, Help::Answer(DrawMove::MarkSolution)) => {
            "The board is full, and no two queens attack. Press Solution.".to_owned()
        }
        (Asking::Next, Help::Answer(DrawMove::BackUp)) => {
            "Nothing is left to add here. Press Backtrack.".to_owned()
        }
        (Asking::Next, _) => match line {
            Some(line) if help == Help::Rule => {
                format!("Pick the next square to draw in {line}. If none is left, backtrack.")
            }
            Some(line) => format!("What comes next in {line}?"),
            None if help == Help::Rule => {
                "Mark a full board with no attack as a solution. After that, backtrack.".to_owned()
            }
            None => "The board is full. What comes next?".to_owned(),
        },
    }
}

pub fn describe_remark(drawing: &QueensDrawing, remark: Option<Remark>, naming: Naming) -> Sentence {
    let (sentence, here) = (Sentence::default(), drawing.current().path);
    let not_quite = |words: String| Sentence::default().with(Tone::Attack, "Not right. ").plain(words);
    match remark {
        None => sentence,
        Some(Remark::Blocked(square)) => {
            sentence.plain(format!("{} is blocked, so skip it.", naming.square(square)))
        }
        Some(Remark::Made(made, is_praised)) => {
            let sentence = if is_praised { sentence.with(Tone::Solution, "Right. ") } else { sentence };
            sentence.plain(match made {
                DrawMove::Keep(_) => format!("{} is kept.", square_at(drawing, &here, naming)),
                DrawMove::Cross { choice: offset, .. } => {
                    format!("{} is crossed out.", square_at(drawing, &here.child(offset), naming))
                }
                DrawMove::BackUp if here.is_empty() => "Back at the root.".to_owned(),
                DrawMove::BackUp => format!("Back at {}.", square_at(drawing, &here, naming)),
                DrawMove::MarkSolution => "Marked as a solution.".to_owned(),
            })
        }
        Some(Remark::Impossible(cause)) => sentence.plain(format!("That cannot be drawn: {cause}.")),
        Some(Remark::PickFirst) => sentence.plain("Pick a square on the board first."),
        Some(Remark::OtherLine(line)) => {
            sentence.plain(format!("The next child is in {}.", naming.line(line)))
        }
        Some(Remark::Mistake(mistake, square)) => not_quite(describe_mistake(mistake, Some(square), naming)),
        Some(Remark::Slip(slip)) => not_quite(explain_slip(drawing, slip, naming)),
        Some(Remark::Skipped(square)) => {
            not_quite(format!("Squares are tried in order, so {} comes first.", naming.square(square)))
        }
        Some(Remark::BackedUpTooSoon(square)) => {
            not_quite(format!("{} is still to be tried.", naming.square(square)))
        }
    }
}

/// A slip with its place in the tree: `Under ⟨1, 3⟩: …`.
pub fn describe_slip(drawing: &QueensDrawing, slip: Slip, naming: Naming) -> String {
    let words = explain_slip(drawing, slip, naming);
    match slip.kind {
        SlipKind::NotASolution | SlipKind::UnmarkedSolution => words,
        _ if slip.path.len() == 1 => format!("Under the root: {words}"),
        _ => format!("Under {}: {words}", naming.vector(&drawing.rules().queens(&slip.path.parent()))),
    }
}

fn explain_slip(drawing: &QueensDrawing, Slip { path, kind }: Slip, naming: Naming) -> String {
    let (square, queens) = (square_at(drawing, &path, naming), drawing.rules().queens(&path));
    let (refusal, vector) = (|| explain_refusal(drawing, &path, naming), naming.vector(&queens));
    match kind {
        SlipKind::WronglyKept => format!("{} It cannot be kept.", refusal()),
        SlipKind::WronglyCrossed if Square::clashes(&queens).any(|pair| queens.last() == Some(&pair.1)) => {
            format!("This method keeps {square}, as it tests only full boards.")
        }
        SlipKind::WronglyCrossed => format!("No queen attacks {square}, so it is kept."),
        SlipKind::WrongCulprit => format!("That queen does not attack it. {}", refusal()),
        SlipKind::OutOfOrder => format!("{square} is drawn after a child that comes later."),
        SlipKind::NotASolution if queens.len() < naming.n as usize => {
            format!("{vector} is no solution, as the board is not full.")
        }
        SlipKind::NotASolution => format!("{vector} is no solution, as two of its queens attack each other."),
        SlipKind::UnmarkedSolution => format!("{vector} is a solution, and has to be marked as one."),
        SlipKind::Extra => format!("This search never tries {square} here."),
        SlipKind::PastTheEnd => {
            format!("The search stops at the first solution, so it never gets to {square}.")
        }
        SlipKind::Missing => format!("{square} is missing."),
        SlipKind::Unfinished(left) => {
            format!(
                "The drawing stops before {square}, with {} still to earn.",
                pluralize(left.into(), "mark")
            )
        }
    }
}
