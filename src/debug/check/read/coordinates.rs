//! From written numbers to squares: the base, the axis and the size.

use super::mentions::{Mention, MentionStyle};
use super::runs::{GAP, Run};
use super::statements::Statements;
use super::{ClassifiedLines, ParsedBoard};
use crate::board::Square;
use crate::debug::check::ListShape;
use crate::debug::check::{Base, ListAxis, Overrides, ReadError, Reading};
use crate::queens::notation::Labels;

const CHESS: &str = "chess squares, with rank 1 at the bottom";

pub struct CoordinateReader<'a> {
    overrides: Overrides,
    statements: &'a Statements,
    base: Base,
    axis: ListAxis,
    /// What has been used so far, and in which forms.
    used: Overrides,
    forms: Vec<&'static str>,
}

impl<'a> CoordinateReader<'a> {
    pub fn new(overrides: Overrides, lines: &'a ClassifiedLines, groups: &[&[Mention]]) -> Self {
        let ClassifiedLines { statements, runs, .. } = lines;
        let base = overrides.base.unwrap_or_else(|| usual_base(runs, groups));
        let is_turned = statements.has_columns_first && runs.is_empty();
        let axis = overrides.axis.unwrap_or(if is_turned { ListAxis::Columns } else { ListAxis::Rows });
        Self { overrides, statements, base, axis, used: Overrides::default(), forms: Vec::new() }
    }

    pub fn list(&mut self, list: &Run) -> Result<ParsedBoard, ReadError> {
        let Run { line, ref entries, .. } = *list;
        let length = entries.len() as u32;
        let n = self.overrides.size.unwrap_or(self.statements.size_at(line).unwrap_or(0).max(length));
        let first = if list.is_lettered { 1 } else { self.first() };
        let (form, major, minor) = match self.axis() {
            ListAxis::Rows => ("lists of each row’s column", "row", "column"),
            ListAxis::Columns => ("lists of each column’s row", "column", "row"),
        };
        self.note(form, n);
        let filled = || (first..).zip(entries.iter().copied()).filter(|&(_, entry)| entry != GAP);
        let outside: Vec<_> = filled().filter(|&(_, entry)| offset(entry, first, n).is_none()).collect();
        let are_far = self.overrides.size.is_none() && outside.len() * 2 > entries.len().max(4);
        let is_mixed = |entry| self.overrides.base.is_none() && entry == n as i32 && entries.contains(&0);
        let cause = match outside[..] {
            _ if length > n => format!("the list has {length} entries, too many for the {n}×{n} board"),
            [] => {
                let place = |(at, entry)| self.oriented((at - first) as u32, (entry - first) as u32);
                return ParsedBoard::new(line, n, filled().map(place).collect(), Vec::new());
            }
            [(_, entry), ..] if is_mixed(entry) => format!(
                "the list has {length} entries and holds both 0 and {n}, so it is neither 0-based nor 1-based"
            ),
            _ if are_far => "the form was not recognised, as these numbers are no columns".to_owned(),
            [(at, entry), ..] => format!("{minor} {entry} in {major} {at} is {}", off_board(n, first)),
        };
        Err(ReadError::at(line, cause))
    }

    pub fn squares(&mut self, mentions: &[Mention]) -> Result<ParsedBoard, ReadError> {
        let Mention { line, style, .. } = mentions[0];
        let first = if style == MentionStyle::Chess { 1 } else { self.first() };
        let largest = mentions.iter().flat_map(|mention| mention.numbers).max().unwrap_or(0);
        let needed = (largest.max(first) - first) as u32 + 1;
        let implied = if mentions.len() == needed as usize { needed } else { needed.max(8) };
        let n = self.overrides.size.or(self.statements.size_at(line)).unwrap_or(implied);
        let form = match style {
            MentionStyle::Pair if self.axis() == ListAxis::Rows => "(row, column) pairs",
            MentionStyle::Pair => "(column, row) pairs",
            MentionStyle::Named => "named rows and columns",
            MentionStyle::Chess => CHESS,
        };
        self.note(form, n);
        let place = |&Mention { line, numbers: [a, b], .. }: &Mention| {
            let refuse = |square| Err(ReadError::at(line, format!("{square} is {}", off_board(n, first))));
            match (offset(a, first, n).zip(offset(b, first, n)), style) {
                (Some((major, minor)), MentionStyle::Pair) => Ok(self.oriented(major, minor)),
                (Some((row, column)), MentionStyle::Named) => Ok(Square::new(row, column)),
                (Some((rank, file)), MentionStyle::Chess) => Ok(Square::new(n - 1 - rank, file)),
                (None, MentionStyle::Chess) => refuse(format!("file {b}, rank {a}")),
                (None, _) => refuse(format!("({a}, {b})")),
            }
        };
        ParsedBoard::new(line, n, mentions.iter().map(place).collect::<Result<_, _>>()?, Vec::new())
    }

    /// The reading of the whole text, given the words for its other forms.
    pub fn reading(&self, other_forms: impl Iterator<Item = &'a str>, shape: ListShape) -> Reading {
        let forms = other_forms.chain(self.forms.iter().copied()).collect::<Vec<_>>().join(", and as ");
        let Overrides { base, axis, size, .. } = self.used;
        let counting = base.map(|base| format!(", counted from {}", u8::from(base == Base::One)));
        let labels = match base {
            Some(Base::Zero) => Labels::Zero,
            None if self.forms.contains(&CHESS) => Labels::Chess,
            _ => Labels::One,
        };
        let words = format!("Read as {forms}{}{}.", shape.words(), counting.unwrap_or_default());
        Reading { words, base, axis, size, labels }
    }

    fn first(&mut self) -> i32 {
        i32::from(*self.used.base.insert(self.base) == Base::One)
    }

    fn axis(&mut self) -> ListAxis {
        *self.used.axis.insert(self.axis)
    }

    fn note(&mut self, form: &'static str, n: u32) {
        self.used.size.get_or_insert(n);
        if !self.forms.contains(&form) {
            self.forms.push(form);
        }
    }

    fn oriented(&self, major: u32, minor: u32) -> Square {
        if self.axis == ListAxis::Rows { Square::new(major, minor) } else { Square::new(minor, major) }
    }
}

/// The base, by vote. A board votes for 0 if it holds a 0, and for 1 if it is full and its largest number is N.
fn usual_base(lists: &[Run], groups: &[&[Mention]]) -> Base {
    let (mut zero, mut one) = (0, 0);
    let mut vote = |numbers: &[i32], queens: usize| {
        zero += usize::from(numbers.contains(&0));
        one += usize::from(queens > 3 && numbers.iter().max() == Some(&(queens as i32)));
    };
    for list in lists.iter().filter(|list| !list.is_lettered) {
        vote(&list.entries, list.entries.len());
    }
    for group in groups.iter().filter(|group| group[0].style != MentionStyle::Chess) {
        vote(&group.iter().flat_map(|mention| mention.numbers).collect::<Vec<_>>(), group.len());
    }
    if zero > 0 && zero >= one { Base::Zero } else { Base::One }
}

fn offset(label: i32, first: i32, n: u32) -> Option<u32> {
    u32::try_from(label.checked_sub(first)?).ok().filter(|&offset| offset < n)
}

fn off_board(n: u32, first: i32) -> String {
    format!("outside the {n}×{n} board, counting from {first}")
}
