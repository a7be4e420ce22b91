//! Marking pasted hand-ins. A link holds moves and no score, so each score is worked out here.

use indexmap::IndexMap;

use super::delivery::{self, FoundLinks};
use crate::prose::grouped;
use crate::state::Shared;
use crate::state::{Link, Settings, link};
use crate::teach::drawn_search::StudentDrawing;
use crate::teach::hand_in::Identifier;
use crate::teach::variant::Assignment;

const MOST_HAND_INS: usize = 2_000;
/// So many hand-ins are marked, or added to the table, in one frame.
pub const HAND_INS_IN_A_FRAME: usize = 25;
pub const TEXT_LIMIT: usize = 2_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooMuch {
    #[error("This text holds {} links, and the limit is 2,000 at once.", grouped(*.0 as u64))]
    Links(usize),
    #[error("This text is over the limit of 2 MB.")]
    Bytes,
}

/// Why a hand-in needs the teacher's eye.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HandInProblem {
    #[error("Broken: the link was cut short or changed")]
    Broken,
    #[error("Broken: the link holds no attempt")]
    NoAttempt,
    #[error("Wrong variant: this is not the board of this identifier")]
    WrongVariant,
    #[error("Another homework: number {}, with {} queens", .0.number, .0.n)]
    OtherHomework(Assignment),
    #[error("Duplicate: this identifier is also on line {0}")]
    Duplicate(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MarkedHandIn {
    /// Where the link stands in the pasted text, from 1.
    pub line: usize,
    pub student: Identifier,
    /// The marks that were earned, and those that could be.
    pub score: Option<(u32, u32)>,
    pub flag: Option<HandInProblem>,
    /// It replays the attempt.
    pub link: Link,
    assignment: Option<Assignment>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Marking {
    /// The links that are not marked yet, each with its line. The next is the last.
    waiting: Vec<(usize, String)>,
    pub rows: Shared<Vec<MarkedHandIn>>,
    /// How many rows the table has so far. It grows a part each frame, as a browser lays a long one out slowly.
    pub listed: usize,
    /// The lines that hold some text but no link.
    pub passed_over: Vec<usize>,
    /// The homework that most links belong to.
    pub assignment: Option<Assignment>,
}

/// The drawing in a hand-in.
pub fn attempt(settings: &Settings) -> Result<StudentDrawing, HandInProblem> {
    let code = &settings.homework.hand_in;
    if code.is_empty() {
        return Err(HandInProblem::NoAttempt);
    }
    let is_whole = settings.assignment().is_some() && settings.homework.student != Identifier::default();
    let moves = code.moves().filter(|_| is_whole).ok_or(HandInProblem::Broken)?;
    if !settings.has_own_variant() {
        return Err(HandInProblem::WrongVariant);
    }
    StudentDrawing::replay(settings.drawn_search(), &moves).map_err(|_| HandInProblem::Broken)
}

impl MarkedHandIn {
    /// To one decimal place.
    pub fn percent(&self) -> Option<String> {
        let (earned, possible) = self.score?;
        let tenths = (1000 * earned + possible / 2).checked_div(possible)?;
        Some(if tenths % 10 == 0 {
            (tenths / 10).to_string()
        } else {
            format!("{}.{}", tenths / 10, tenths % 10)
        })
    }

    fn mark(line: usize, text: &str) -> Self {
        let settings = link::read(text).map(|reading| reading.link.settings).unwrap_or_default();
        let marks = attempt(&settings).map(|drawing| drawing.mark(true));
        Self {
            line,
            score: marks.as_ref().ok().map(|marks| (marks.earned, marks.possible)),
            flag: marks.err(),
            link: Link::at_start(settings.clone()),
            assignment: settings.assignment(),
            student: settings.homework.student,
        }
    }
}

impl Marking {
    pub fn new(text: &str) -> Result<Self, TooMuch> {
        if text.len() > TEXT_LIMIT {
            return Err(TooMuch::Bytes);
        }
        let FoundLinks { links, passed_over } = delivery::read(text);
        let mut marking = Self { waiting: links, passed_over, ..Self::default() };
        marking.waiting.reverse();
        if marking.waiting.len() > MOST_HAND_INS {
            Err(TooMuch::Links(marking.waiting.len()))
        } else {
            Ok(marking)
        }
    }

    pub fn waiting(&self) -> usize {
        self.waiting.len()
    }

    pub fn is_complete(&self) -> bool {
        self.waiting.is_empty() && self.listed == self.rows.len()
    }

    /// Does one frame's work.
    pub fn advance(&mut self) {
        if !self.waiting.is_empty() {
            self.mark_some();
        }
        if self.waiting.is_empty() {
            self.listed = (self.listed + HAND_INS_IN_A_FRAME).min(self.rows.len());
        }
    }

    fn mark_some(&mut self) {
        let batch = self.waiting.drain(self.waiting.len().saturating_sub(HAND_INS_IN_A_FRAME)..).rev();
        self.rows.extend(batch.map(|(line, text)| MarkedHandIn::mark(line, &text)));
        if self.waiting.is_empty() {
            self.compare_rows();
        }
    }

    /// Flags what only the whole class shows: links of another homework, and identifiers that come twice.
    fn compare_rows(&mut self) {
        let rows = &mut *self.rows;
        let mut counts = IndexMap::<Assignment, usize>::new();
        for assignment in rows.iter().filter_map(|row| row.assignment) {
            *counts.entry(assignment).or_default() += 1;
        }
        self.assignment =
            counts.into_iter().max_by_key(|&(_, count)| count).map(|(assignment, _)| assignment);
        let mut firsts = IndexMap::<String, usize>::new();
        for index in 0..rows.len() {
            if rows[index].flag.is_some() {
                continue;
            }
            if rows[index].assignment != self.assignment {
                rows[index].flag = rows[index].assignment.map(HandInProblem::OtherHomework);
                continue;
            }
            let first = *firsts.entry(rows[index].student.key()).or_insert(index);
            if first != index {
                rows[index].flag = Some(HandInProblem::Duplicate(rows[first].line));
                rows[first].flag = Some(HandInProblem::Duplicate(rows[index].line));
            }
        }
    }
}
