//! Indented JSON gives each item a line, but the reader knows a list or a square by seeing it whole.

use std::borrow::Cow;

/// The lines with their numbers. Brackets around one plain item a line become one line.
pub fn joined_lines(text: &str) -> impl Iterator<Item = (u32, Cow<'_, str>)> {
    let mut lines = (1..).zip(text.lines());
    std::iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let mut ahead = lines.clone();
        let Some(joined) = join(line, ahead.by_ref().map(|(_, line)| line.trim())) else {
            return Some((number, line.into()));
        };
        lines = ahead;
        Some((number, joined.into()))
    })
}

/// It gives up at the next opening bracket, so no line is looked at more than twice.
fn join<'a>(opening: &str, later: impl Iterator<Item = &'a str>) -> Option<String> {
    let mut joined = Some(opening.trim_end()).filter(|line| line.ends_with(['[', '{']))?.to_owned();
    let mut expects_item = true;
    for line in later {
        joined.push_str(line);
        if line.starts_with([']', '}']) {
            return Some(joined);
        }
        let item = line.strip_suffix(',').unwrap_or(line);
        if !expects_item || item.contains([',', '[', ']', '{', '}', '(', ')']) {
            return None;
        }
        expects_item = item != line;
    }
    None
}
