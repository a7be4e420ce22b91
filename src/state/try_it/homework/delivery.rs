//! Finds homework links as mail and course sites deliver them: wrapped in other links, broken over lines, or twice.

use percent_encoding::percent_decode_str;

use crate::teach::hand_in::HandInCode;

/// A hand-in of the largest size takes fewer lines than this, at 40 columns.
const MOST_LINES: usize = 30;
/// A link can be wrapped by more than one mail service.
const MOST_WRAPPERS: usize = 3;
const KEYS: [&str; 4] = ["handin=", "student=", "homework=", "task=homework"];

#[derive(Default)]
pub struct FoundLinks {
    /// Each link with the line on which it begins, from 1.
    pub links: Vec<(usize, String)>,
    /// The lines that hold some text but no link.
    pub passed_over: Vec<usize>,
}

/// Splits a line wherever a link cannot go on, which also drops a mail's quotation marks.
fn words(line: &str) -> Vec<&str> {
    let pieces = line.split(|sign: char| {
        sign.is_whitespace() || matches!(sign, '"' | '\'' | '<' | '>' | '(' | ')' | '[' | ']' | '|')
    });
    pieces.filter(|piece| !piece.is_empty()).collect()
}

/// The homework links in a word, each without its scheme and without what follows its code.
fn links_in(word: &str) -> Vec<String> {
    let mut text = word.to_ascii_lowercase().replace("=3d", "=3D");
    // A mail's source writes every `=` as `=3D`. Elsewhere, an identifier in hexadecimal may begin so.
    if text.contains("task=3D") {
        text = text.replace("=3D", "=");
    }
    for _ in 0..MOST_WRAPPERS {
        if !text.contains('%') {
            break;
        }
        text = percent_decode_str(&text).decode_utf8_lossy().to_ascii_lowercase();
    }
    let text = text.replace("&amp;", "&");
    let ours = text.split("://").filter(|part| KEYS.iter().any(|key| part.contains(key)));
    ours.map(|part| code_in(part).map_or(part, |(end, _)| &part[..end]).to_owned()).collect()
}

/// Where the hand-in's code ends, and the code.
fn code_in(link: &str) -> Option<(usize, HandInCode)> {
    let start = link.find(KEYS[0])? + KEYS[0].len();
    let code = HandInCode::at_start_of(&link[start..]);
    Some((start + code.0.len(), code))
}

fn is_whole(link: &str) -> bool {
    code_in(link).is_some_and(|(_, code)| code.moves().is_some())
}

/// A link that a mail has broken after `start`, and how many more lines it takes. Its checksum tells its end.
fn rejoined(start: &str, later: &[Vec<&str>]) -> Option<(String, usize)> {
    let mut text = start.to_owned();
    for (index, line) in later.iter().take(MOST_LINES).enumerate() {
        let more = line.first().filter(|word| !word.starts_with("http"))?;
        // A mail's source ends each broken line with `=`.
        if text.contains("=3D") && text.ends_with('=') {
            text.pop();
        }
        text += more;
        if let Some(link) = links_in(&text).pop().filter(|link| is_whole(link)) {
            return Some((link, index + 1));
        }
        if line.len() > 1 {
            return None;
        }
    }
    None
}

pub fn read(text: &str) -> FoundLinks {
    let texts: Vec<&str> = text.lines().collect();
    let lines: Vec<Vec<&str>> = texts.iter().map(|line| words(line)).collect();
    let mut found = FoundLinks::default();
    // The last line that the link before has reached.
    let mut reached = None;
    for (index, line) in lines.iter().enumerate() {
        let is_continued = reached == Some(index);
        if reached > Some(index) || texts[index].trim().is_empty() {
            continue;
        }
        let own = &line[usize::from(is_continued)..];
        let mut by_word: Vec<Vec<String>> = own.iter().map(|word| links_in(word)).collect();
        let mut end = index;
        if let Some(last) = own.last().filter(|word| word.contains("://") || word.contains('#'))
            && let Some(in_last) = by_word.last_mut()
            && !in_last.last().is_some_and(|link| is_whole(link))
            && let Some((link, more)) = rejoined(last, &lines[index + 1..])
        {
            in_last.pop();
            in_last.push(link);
            end += more;
        }
        let links: Vec<String> = by_word.into_iter().flatten().collect();
        // A plain-text mail repeats a link in angle brackets, which may fall on the next line.
        let is_echo =
            is_continued || (texts[index].trim_start().starts_with('<') && reached == index.checked_sub(1));
        let mut seen: Vec<String> =
            found.links.last().filter(|_| is_echo).map(|link| link.1.clone()).into_iter().collect();
        if links.is_empty() {
            found.passed_over.extend((!is_continued).then_some(index + 1));
            continue;
        }
        // The visible text of an anchor is the same link, or its beginning.
        let has_whole = links.len() > 1 && links.iter().take(MOST_LINES).any(|link| is_whole(link));
        for link in links {
            let is_shortened = has_whole && (link.ends_with("...") || link.ends_with('…'));
            if !is_shortened && seen.last() != Some(&link) {
                seen = vec![link.clone()];
                found.links.push((index + 1, link));
            }
        }
        reached = Some(end);
    }
    found
}
