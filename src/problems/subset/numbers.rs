//! The numbers of a subset sum, read as a question gives them.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

const MOST_NUMBERS: usize = 20;
const LARGEST_NUMBER: u32 = 1_000_000;
pub const LARGEST_TARGET: u32 = MOST_NUMBERS as u32 * LARGEST_NUMBER;
const MOST_BYTES: usize = 16_000;
/// What questions call the target.
const TARGET_WORDS: [&str; 12] = ["d", "m", "w", "t", "c", "k", "sum", "target", "total", "to", "is", "of"];

/// In rising order. A number may occur twice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NumberSet(Vec<u32>);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumbersError {
    #[error("Type the numbers, such as 6, 5, 3, 7.")]
    Empty,
    #[error("“{0}” is not a whole number from 1 to 1,000,000.")]
    NotANumber(String),
    #[error("There are {0} numbers, and the limit is {MOST_NUMBERS}.")]
    TooMany(usize),
    #[error(
        "It is not clear whether {0} is in the set. Put the set in braces, and the target in its own field."
    )]
    Unclear(String),
    #[error("The text says n = {0}, but the set has {1} numbers.")]
    WrongCount(String, usize),
    #[error("“{0}” is not a target from 1 to 20,000,000.")]
    BadTarget(String),
    #[error("This text is longer than the limit of 16 kB.")]
    TooLong,
}

/// Numbers that follow each other, with the words on either side.
#[derive(Default)]
struct NumberRun<'a> {
    before: &'a str,
    numbers: Vec<&'a str>,
    after: &'a str,
    is_bracketed: bool,
}

impl NumberSet {
    pub fn sorted(mut numbers: Vec<u32>) -> Self {
        tiny_sort::stable::sort(&mut numbers);
        Self(numbers)
    }
}

impl Deref for NumberSet {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.0
    }
}

impl fmt::Display for NumberSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{{{}}}", self.iter().map(u32::to_string).collect::<Vec<_>>().join(", "))
    }
}

/// The set, and its target if the text names one: `S = {6, 5, 3, 7}, d = 15`.
pub fn read_numbers(text: &str) -> Result<(NumberSet, Option<u32>), NumbersError> {
    if text.len() > MOST_BYTES {
        return Err(NumbersError::TooLong);
    }
    let text = text.to_lowercase();
    let mut runs = runs(&text);
    let rank = |&index: &usize| (runs[index].numbers.len(), runs[index].is_bracketed);
    let place = (0..runs.len()).rev().max_by_key(rank).ok_or(NumbersError::Empty)?;
    let set = runs.remove(place);
    if !(set.after.is_empty() || ["n", "with"].contains(&set.after) || TARGET_WORDS.contains(&set.after)) {
        return Err(NumbersError::NotANumber(shortened(set.after)));
    }
    let number =
        |word: &&str| whole(word, LARGEST_NUMBER).ok_or_else(|| NumbersError::NotANumber(shortened(word)));
    let numbers: Vec<u32> = set.numbers.iter().map(number).collect::<Result<_, _>>()?;
    if numbers.len() > MOST_NUMBERS {
        return Err(NumbersError::TooMany(numbers.len()));
    }
    let mut target = None;
    for (index, run) in runs.iter().enumerate() {
        match (run.before, &run.numbers[..]) {
            ("n", [count]) if count.parse() == Ok(numbers.len()) => {}
            ("n", [count]) => return Err(NumbersError::WrongCount(shortened(count), numbers.len())),
            ("of", [_]) if ["numbers", "integers", "elements", "weights"].contains(&run.after) => {}
            (word, [value]) if TARGET_WORDS.contains(&word) && target.is_none() => {
                target = Some(
                    whole(value, LARGEST_TARGET).ok_or_else(|| NumbersError::BadTarget(shortened(value)))?,
                );
            }
            // A title, such as "Question 3".
            (word, [_]) if word.len() > 3 && index < place => {}
            _ => return Err(NumbersError::Unclear(shortened(run.numbers[0]))),
        }
    }
    Ok((NumberSet::sorted(numbers), target))
}

/// A leading zero is refused, as it comes from a separator of thousands: `1,000`.
fn whole(word: &str, largest: u32) -> Option<u32> {
    word.parse().ok().filter(|number| (1..=largest).contains(number) && !word.starts_with('0'))
}

fn shortened(word: &str) -> String {
    word.chars().take(20).collect()
}

/// Whether a word was meant as a number, allowed or not.
fn is_number(word: &str) -> bool {
    word.trim_start_matches(['-', '−', '–', '.', '+']).starts_with(|first: char| first.is_ascii_digit())
}

fn runs(text: &str) -> Vec<NumberRun<'_>> {
    let is_separator = |sign: char| sign.is_whitespace() || ",;=:{}()[]，、\u{feff}".contains(sign);
    let (mut runs, mut run, mut is_index) = (Vec::new(), NumberRun::default(), false);
    // Beside a line of several numbers, another line may hold their count or their target.
    let is_column =
        text.lines().all(|line| line.split(is_separator).filter(|word| is_number(word)).count() < 2);
    for piece in text.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let sign = &piece[word.len()..];
        let ends_clause = word.ends_with('.') || ["=", ":"].contains(&sign);
        let word = word.trim_end_matches('.');
        if is_index {
            is_index = sign != "]";
            continue;
        }
        if is_number(word) {
            run.numbers.push(word);
        } else if !word.is_empty() && word != "and" {
            let is_bracketed = run.is_bracketed;
            runs.push(NumberRun { after: word, ..run });
            run = NumberRun { before: word, is_bracketed, ..NumberRun::default() };
            // The brackets of `w[1:6]` hold no members.
            is_index = sign == "[";
        }
        let ends_line = sign == "\n" && !(is_column && run.before.is_empty());
        let ends_list = (ends_line || ends_clause) && !run.is_bracketed && !run.numbers.is_empty();
        let opens = ["{", "(", "["].contains(&sign) && !is_index;
        if opens || ["}", ")", "]"].contains(&sign) || ends_list {
            runs.push(std::mem::replace(&mut run, NumberRun { is_bracketed: opens, ..NumberRun::default() }));
        }
    }
    runs.push(run);
    runs.retain(|run| !run.numbers.is_empty());
    runs
}
