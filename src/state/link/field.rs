//! The kinds of value that a link holds.

use std::ops::RangeInclusive;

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
        let index = |text: &str| text.parse::<u16>().ok()?.checked_sub(1).map(u32::from);
        let mut outcome = Ok(());
        for item in text.split([',', ';']).filter(|item| !item.is_empty()) {
            match item
                .split_once(['-', '–'])
                .and_then(|(row, column)| Some(Square::new(index(row)?, index(column)?)))
            {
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

/// A whole number within a range.
pub struct Whole<'a, T>(pub &'a mut T, pub RangeInclusive<u64>);

impl<T: Copy + Into<u64> + TryFrom<u64>> Field for Whole<'_, T> {
    fn read(&mut self, text: &str) -> Result<(), String> {
        let (least, most) = (*self.1.start(), *self.1.end());
        let exact = whole_number(text);
        if let Some(Ok(value)) =
            exact.or_else(|| nearest_whole(text)).map(|value| value.clamp(least, most).try_into())
        {
            *self.0 = value;
        }
        if exact.is_some_and(|value| self.1.contains(&value)) {
            return Ok(());
        }
        Err(format!("a whole number from {} to {}", grouped(least), grouped(most)))
    }

    fn write(&self) -> String {
        (*self.0).into().to_string()
    }
}

/// Digits, which may be grouped in thousands by any of the usual marks.
pub fn whole_number(text: &str) -> Option<u64> {
    let bare: String = text.chars().filter(|c| !c.is_whitespace()).collect();
    let groups: Vec<&str> = bare.split([',', '.', '\'', '’', '_']).collect();
    // Lakhs and crores come in twos, but the last group is always of three.
    let is_grouped = match groups[..] {
        [first, ref middle @ .., last] => {
            (1..=3).contains(&first.len())
                && last.len() == 3
                && middle.iter().all(|group| matches!(group.len(), 2 | 3))
        }
        _ => true,
    };
    is_grouped.then(|| digits(&groups.concat()))?
}

/// A number too large to hold is as good as the largest.
fn digits(text: &str) -> Option<u64> {
    (!text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| text.parse().unwrap_or(u64::MAX))
}

/// For a number with a minus sign or a fraction.
fn nearest_whole(text: &str) -> Option<u64> {
    let unsigned = text.trim_start_matches(['-', '−']);
    let (whole, fraction) = unsigned.split_once(['.', ',']).unwrap_or((unsigned, "0"));
    digits(fraction)?;
    let rounded = digits(whole)?.saturating_add(u64::from(fraction >= "5"));
    Some(if unsigned == text { rounded } else { 0 })
}
