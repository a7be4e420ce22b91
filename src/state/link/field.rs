//! The kinds of value that a link holds.

use std::ops::RangeInclusive;

use super::number::{nearest_whole, whole_number};
use crate::board::Square;
use crate::notation::grouped;
use crate::state::Choice;

pub trait Field {
    /// Takes a tidied value. For a bad one it takes the nearest that is allowed, or keeps its own, and
    /// says what is allowed.
    fn read(&mut self, text: &str) -> Result<(), String>;

    fn write(&self) -> String;
}

impl<T: Choice> Field for T {
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = T::from_word(text)
            .ok_or_else(|| one_of(&T::ALL.iter().map(|entry| entry.1).collect::<Vec<_>>()))?;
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
    fn read(&mut self, text: &str) -> Result<(), String> {
        *self = match text {
            "1" | "true" | "yes" | "on" => true,
            "0" | "false" | "no" | "off" => false,
            _ => return Err("1 or 0".to_owned()),
        };
        Ok(())
    }

    fn write(&self) -> String {
        u8::from(*self).to_string()
    }
}

/// Squares as `row-column`, between commas. Those that can be read are kept, once each.
impl Field for Vec<Square> {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let mut outcome = Ok(());
        for item in text.split([',', ';']).filter(|item| !item.is_empty()) {
            match square(item) {
                Some(square) if self.contains(&square) => {}
                Some(square) => self.push(square),
                None => outcome = Err("squares as row-column from 1, such as 5-2,4-4".to_owned()),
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
    fn read(&mut self, text: &str) -> Result<(), String> {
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
        Err(format!("a whole number from {} to {}", grouped(least), grouped(most)))
    }

    fn write(&self) -> String {
        (*self.0).into().to_string()
    }
}
