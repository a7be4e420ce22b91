//! From written numbers to squares: the base, the axis and the size.

use super::mentions::{Mention, MentionStyle};
use super::runs::{GAP, Run};
use super::statements::Statements;
use super::{Overrides, ParsedBoard, ReadError, Reading};
use crate::board::Square;
use crate::text::check::{Base, ListAxis};

pub struct Placer<'a> {
    overrides: Overrides,
    statements: &'a Statements,
    /// One base holds for the whole text.
    base: Base,
    axis: ListAxis,
    /// What has been used so far, and in which forms.
    used: Overrides,
    forms: Vec<&'static str>,
}

impl<'a> Placer<'a> {
    pub fn new(
        overrides: Overrides,
        statements: &'a Statements,
        lists: &[Run],
        squares: &[&[Mention]],
    ) -> Self {
        let numbers =
            |group: &[Mention]| group.iter().flat_map(|mention| mention.numbers).collect::<Vec<_>>();
        let lists_vote =
            lists.iter().filter(|list| !list.is_lettered).map(|list| vote(&list.entries, list.entries.len()));
        let numbered = squares.iter().filter(|group| group[0].style != MentionStyle::Chess);
        let votes = lists_vote.chain(numbered.map(|group| vote(&numbers(group), group.len())));
        let (zero, one) = votes.fold((0, 0), |(zero, one), vote| (zero + vote.0, one + vote.1));
        let base = overrides.base.unwrap_or(if zero > 0 && zero >= one { Base::Zero } else { Base::One });
        let is_turned = statements.has_columns_first && lists.is_empty();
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
        if length > n {
            return Err(ReadError::at(
                line,
                format!("the list has {length} entries, too many for a {n}×{n} board"),
            ));
        }
        let mut queens = Vec::with_capacity(entries.len());
        for (index, &entry) in (0..).zip(entries).filter(|&(_, &entry)| entry != GAP) {
            let Some(offset) = offset(entry, first, n) else {
                let is_mixed = self.overrides.base.is_none() && entry as u32 == n && entries.contains(&0);
                let cause = if is_mixed {
                    format!(
                        "the list has {length} entries and holds both 0 and {n}, so it is neither 0-based nor 1-based"
                    )
                } else {
                    format!(
                        "{minor} {entry} in {major} {} is outside a {n}×{n} board, counting from {first}",
                        index + first as u32
                    )
                };
                return Err(ReadError::at(line, cause));
            };
            queens.push(self.oriented(index, offset));
        }
        ParsedBoard::new(line, n, queens, Vec::new())
    }

    pub fn squares(&mut self, mentions: &[Mention]) -> Result<ParsedBoard, ReadError> {
        let Mention { line, style, .. } = mentions[0];
        let first = if style == MentionStyle::Chess { 1 } else { self.first() };
        let largest = mentions.iter().flat_map(|mention| mention.numbers).max().unwrap_or(0);
        let needed = (largest.max(first) - first) as u32 + 1;
        let is_full = mentions.len() == needed as usize;
        let implied = if is_full { needed } else { needed.max(8) };
        let n = self.overrides.size.or(self.statements.size_at(line)).unwrap_or(implied);
        let form = match style {
            MentionStyle::Pair if self.axis() == ListAxis::Rows => "(row, column) pairs",
            MentionStyle::Pair => "(column, row) pairs",
            MentionStyle::Named => "named rows and columns",
            MentionStyle::Chess => "chess squares, with rank 1 at the bottom",
        };
        self.note(form, n);
        let place = |&Mention { line, numbers: [a, b], .. }: &Mention| {
            let (major, minor) = offset(a, first, n).zip(offset(b, first, n)).ok_or_else(|| {
                let cause = match style {
                    MentionStyle::Chess => format!("file {b}, rank {a} is outside a {n}×{n} board"),
                    _ => format!("({a}, {b}) is outside a {n}×{n} board, counting from {first}"),
                };
                ReadError::at(line, cause)
            })?;
            Ok(match style {
                MentionStyle::Pair => self.oriented(major, minor),
                MentionStyle::Named => Square::new(major, minor),
                MentionStyle::Chess => Square::new(n - 1 - major, minor),
            })
        };
        ParsedBoard::new(line, n, mentions.iter().map(place).collect::<Result<_, _>>()?, Vec::new())
    }

    /// The reading of the whole text, given the words for its other forms.
    pub fn reading(&self, mut forms: Vec<String>) -> Reading {
        forms.extend(self.forms.iter().map(|&form| form.to_owned()));
        let Overrides { base, axis, size } = self.used;
        let counting = match base {
            Some(Base::Zero) => ", counted from 0",
            Some(Base::One) => ", counted from 1",
            None => "",
        };
        Reading { words: format!("Read as {}{counting}.", forms.join(", and as ")), base, axis, size }
    }

    fn first(&mut self) -> i32 {
        self.used.base = Some(self.base);
        i32::from(self.base == Base::One)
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

/// A board speaks for base 0 if it holds a 0, and for base 1 if it is full and its largest number is N.
fn vote(numbers: &[i32], queens: usize) -> (usize, usize) {
    (numbers.contains(&0).into(), (queens > 3 && numbers.iter().max() == Some(&(queens as i32))).into())
}

fn offset(label: i32, first: i32, n: u32) -> Option<u32> {
    u32::try_from(label.checked_sub(first)?).ok().filter(|&offset| offset < n)
}
