//! The kinds of value that a link holds.

use std::ops::RangeInclusive;

use super::number::{nearest_whole, whole_number};
use crate::board::Square;
use crate::choice::Choice;
use crate::prose::grouped;

/// The values that a key may have, for a message about one that it may not.
#[derive(Debug, thiserror::Error)]
pub enum Allowed {
    #[error("{}", one_of(.0))]
    Words(Vec<&'static str>),
    #[error("squares as row-column from 1, such as 5-2,4-4")]
    Squares,
    #[error("one whole number for each queen, between hyphens, such as 2-4-1-3")]
    Offsets,
    #[error("up to 20 whole numbers from 1 to 1,000,000, between commas")]
    Numbers,
    #[error("edges such as a-b between commas, with up to 12 vertices and no loop")]
    Edges,
    #[error("the code that the page wrote, whole")]
    Code,
    #[error("a whole number from {} to {}", grouped(*.0), grouped(*.1))]
    Whole(u64, u64),
}

pub trait Field {
    /// Takes a tidied value. For a bad one it takes the nearest that is allowed, or keeps its own, and
    /// says what is allowed.
    fn read(&mut self, text: &str) -> Result<(), Allowed>;

    fn write(&self) -> String;
}

impl<T: Choice> Field for T {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        *self =
            T::from_word(text).ok_or_else(|| Allowed::Words(T::all().into_iter().map(T::word).collect()))?;
        Ok(())
    }

    fn write(&self) -> String {
        self.word().to_owned()
    }
}

fn one_of(words: &[&str]) -> String {
    match words {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}

impl Field for bool {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        *self = match text {
            "1" | "true" | "yes" | "on" => true,
            "0" | "false" | "no" | "off" => false,
            _ => return Err(Allowed::Words(vec!["1", "0"])),
        };
        Ok(())
    }

    fn write(&self) -> String {
        u8::from(*self).to_string()
    }
}

/// Squares as `row-column`, between commas. Those that can be read are kept, once each.
impl Field for Vec<Square> {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let mut outcome = Ok(());
        for item in text.split([',', ';']).filter(|item| !item.is_empty()) {
            match square(item) {
                Some(square) if self.contains(&square) => {}
                Some(square) => self.push(square),
                None => outcome = Err(Allowed::Squares),
            }
        }
        outcome
    }

    fn write(&self) -> String {
        self.iter()
            .map(|square| format!("{}-{}", square.row + 1, square.column + 1))
            .collect::<Vec<_>>()
            .join(",")
    }
}

fn square(text: &str) -> Option<Square> {
    let index = |text: &str| text.parse::<u16>().ok()?.checked_sub(1).map(u32::from);
    let (row, column) = text.split_once(['-', '–'])?;
    Some(Square::new(index(row)?, index(column)?))
}

/// A whole number within a range.
pub struct Whole<'a, T>(pub &'a mut T, pub RangeInclusive<u64>);

impl<T: Copy + Into<u64> + TryFrom<u64>> Field for Whole<'_, T> {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let Self(value, range) = self;
        let (least, most) = (*range.start(), *range.end());
        let exact = whole_number(text);
        let nearest = exact.or_else(|| nearest_whole(text)).map(|number| number.clamp(least, most));
        if let Some(Ok(nearest)) = nearest.map(T::try_from) {
            **value = nearest;
        }
        if exact.is_some_and(|number| range.contains(&number)) {
            return Ok(());
        }
        Err(Allowed::Whole(least, most))
    }

    fn write(&self) -> String {
        (*self.0).into().to_string()
    }
}
