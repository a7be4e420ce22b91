//! Programs wrap a long list, and indented JSON gives each item a line, but the reader must see a list whole.

use std::borrow::Cow;

const BRACKETS: [char; 6] = ['[', '{', '(', ']', '}', ')'];

/// The lines with their numbers. An innermost pair of brackets comes to stand on one line.
pub fn joined_lines(text: &str) -> impl Iterator<Item = (u32, Cow<'_, str>)> {
    let mut lines = (1..).zip(text.lines());
    std::iter::from_fn(move || {
        let (number, mut last) = lines.next()?;
        let mut joined = Cow::from(last);
        while let Some(count @ 1..) = is_open(last).then(|| rest_of_list(&lines.clone().map(|line| line.1))) {
            for (_, line) in lines.by_ref().take(count) {
                joined.to_mut().extend([" ", line]);
                last = line;
            }
        }
        Some((number, joined))
    })
}

/// Whether the line leaves a list open. A `(` at its end does not count, as it may be the `:(` of prose.
fn is_open(line: &str) -> bool {
    line.rfind(BRACKETS).is_some_and(|at| line[at..].starts_with(['[', '{', '(']))
        && !line.trim_end().ends_with(|c: char| c == '(' || c.is_alphabetic())
}

/// How many lines go up to the closing bracket or, if there is none, go on with numbers.
fn rest_of_list<'a>(later: &(impl Iterator<Item = &'a str> + Clone)) -> usize {
    let is_numbers = |line: &&str| !line.is_empty() && line.chars().all(|c| "0123456789-, ".contains(c));
    match (1..).zip(later.clone()).find_map(|(count, line)| Some((count, line.matches(BRACKETS).next()?))) {
        Some((count, "]" | "}" | ")")) => count,
        _ => later.clone().take_while(is_numbers).count(),
    }
}
