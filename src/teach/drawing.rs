//! What a student is asked and told while drawing a tree, and afterwards.

use super::drawn_search::{DrawingWords, StudentDrawing};
use crate::prose::{Sentence, Tone, pluralize};
use crate::queens::notation::Naming;
use crate::queens::tree::refusal_at;
use crate::search::{Problem, Refusal, Refuses, Tries};

use crate::tree::drawing::{DrawMove, MoveError, Slip, SlipKind};

/// The answer to the student's last action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    /// The move was drawn. `true` if it is known to be the student's own, and right.
    Made(DrawMove, bool),
    Impossible(MoveError),
    /// The choice that was picked fails the test.
    Rejected(u8),
    AlreadyTried(u8),
    /// A slip that was not drawn.
    Slip(Slip),
    /// The choice that comes before the one that was picked.
    Skipped(u8),
    BackedUpTooSoon(u8),
    PickFirst,
    Blocked(u8),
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

pub fn ask(drawing: &StudentDrawing, asking: Asking, help: Help, naming: Naming) -> String {
    let (here, words) = (drawing.current().path, drawing.rules().words(naming));
    let name = |choice| words.choice(&here.child(choice));
    let ((noun, place), [leaf_question, leaf_rule, why_solution]) = (words.noun_and_place(), words.at_leaf());
    match (asking, help) {
        (Asking::Finish, _) => {
            "Finish, and see the marks? The drawing cannot be changed after that.".to_owned()
        }
        (Asking::Verdict(choice), Help::Answer(DrawMove::Keep(_))) => {
            format!("{} passes the test. Press Keep.", name(choice))
        }
        (Asking::Verdict(choice), Help::Answer(DrawMove::Cross { culprit: Some(_), .. })) => {
            format!("{} is attacked. Press Cross out.", name(choice))
        }
        (Asking::Verdict(choice), Help::Answer(_)) => {
            format!("{} Press Cross out.", words.why_rejected(&here.child(choice)))
        }
        (Asking::Verdict(choice), Help::Rule) => words.test(&here.child(choice)),
        (Asking::Verdict(choice), Help::None) => format!("Keep {}, or cross it out?", name(choice)),
        (Asking::Attacker(choice), _) => {
            match (help, drawing.rules().space().and_then(|space| refusal_at(space, &here.child(choice)))) {
                (Help::Answer(_), Some(Refusal::Attacked(queen, _))) => {
                    format!("To finish the cross, pick the attacker: {}.", naming.queen_on(queen))
                }
                _ => format!("Pick the queen that attacks {}.", name(choice)),
            }
        }
        (Asking::Next, Help::Answer(DrawMove::Keep(choice) | DrawMove::Cross { choice, .. })) => {
            format!("Add the next child: pick {} {place}.", name(choice))
        }
        (Asking::Next, Help::Answer(DrawMove::MarkSolution)) => format!("{why_solution} Press Solution."),
        (Asking::Next, Help::Answer(DrawMove::BackUp)) => {
            "Nothing is left to add here. Press Backtrack.".to_owned()
        }
        (Asking::Next, _) => match words.next_level(&here) {
            Some(level) if help == Help::Rule => {
                format!("Pick the next {noun} to draw {level}. If none is left, backtrack.")
            }
            Some(level) => format!("What comes next {level}?"),
            None if help == Help::Rule => leaf_rule.to_owned(),
            None => leaf_question.to_owned(),
        },
    }
}

pub fn describe_remark(drawing: &StudentDrawing, remark: Option<Remark>, naming: Naming) -> Sentence {
    let (sentence, here, words) =
        (Sentence::default(), drawing.current().path, drawing.rules().words(naming));
    let (name, (noun, place)) = (|choice| words.choice(&here.child(choice)), words.noun_and_place());
    let not_quite = |words: String| Sentence::default().with(Tone::Attack, "Not right. ").plain(words);
    match remark {
        None => sentence,
        Some(Remark::Blocked(choice)) => sentence.plain(format!("{} is blocked, so skip it.", name(choice))),
        Some(Remark::Made(made, is_praised)) => {
            let sentence = if is_praised { sentence.with(Tone::Solution, "Right. ") } else { sentence };
            sentence.plain(match made {
                DrawMove::Keep(_) => format!("{} is kept.", words.choice(&here)),
                DrawMove::Cross { choice, .. } => format!("{} is crossed out.", name(choice)),
                DrawMove::BackUp if here.is_empty() => "Back at the root.".to_owned(),
                DrawMove::BackUp => format!("Back at {}.", words.choice(&here)),
                DrawMove::MarkSolution => "Marked as a solution.".to_owned(),
            })
        }
        Some(Remark::Impossible(cause)) => sentence.plain(format!("That cannot be drawn: {cause}.")),
        Some(Remark::PickFirst) => sentence.plain(format!("Pick a {noun} {place} first.")),
        Some(Remark::OtherLine(line)) => {
            sentence.plain(format!("The next child is in {}.", naming.line(line)))
        }
        Some(Remark::Rejected(choice)) => not_quite(words.why_rejected(&here.child(choice))),
        Some(Remark::AlreadyTried(choice)) => {
            not_quite(format!("{} has been tried here, and all that follows from it.", name(choice)))
        }
        Some(Remark::Slip(slip)) => not_quite(explain_slip(&*words, slip)),
        Some(Remark::Skipped(choice)) => {
            not_quite(format!("The {noun}s are tried in order, so {} comes first.", name(choice)))
        }
        Some(Remark::BackedUpTooSoon(choice)) => not_quite(format!("{} is still to be tried.", name(choice))),
    }
}

/// A slip with its place in the tree: `Under ⟨1, 3⟩: …`.
pub fn describe_slip(drawing: &StudentDrawing, slip: Slip, naming: Naming) -> String {
    let words = drawing.rules().words(naming);
    let explanation = explain_slip(&*words, slip);
    match slip.kind {
        SlipKind::NotASolution | SlipKind::UnmarkedSolution => explanation,
        _ if slip.path.len() == 1 => format!("Under the root: {explanation}"),
        _ => format!("Under {}: {explanation}", words.vector(&slip.path.parent())),
    }
}

fn explain_slip(words: &dyn DrawingWords, Slip { path, kind }: Slip) -> String {
    let (choice, vector) = (words.choice(&path), words.vector(&path));
    match kind {
        SlipKind::WronglyKept => format!("{} It cannot be kept.", words.why_rejected(&path)),
        SlipKind::WronglyCrossed => words.why_kept(&path),
        SlipKind::WrongCulprit => format!("That queen does not attack it. {}", words.why_rejected(&path)),
        SlipKind::OutOfOrder => format!("{choice} is drawn after a child that comes later."),
        SlipKind::NotASolution => format!("{vector} is no solution, as {}.", words.why_no_solution(&path)),
        SlipKind::UnmarkedSolution => format!("{vector} is a solution, and has to be marked as one."),
        SlipKind::Extra => format!("This search never tries {choice} here."),
        SlipKind::PastTheEnd => {
            format!("The search stops at the first solution, so it never gets to {choice}.")
        }
        SlipKind::Missing => format!("{choice} is missing."),
        SlipKind::Unfinished(left) => format!(
            "The drawing stops before {choice}, with {} still to earn.",
            pluralize(left.into(), "mark")
        ),
    }
}
