//! What each line may tell: a verb, a square, a list, or the size of the board.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::verbs::Verb;
use crate::debug::check::read::normalise::normalise;
use crate::debug::check::read::tokens::Line;
use crate::debug::recognition::denies_solution;
use crate::debug::trace::ReadError;
use crate::debug::trace::read::chess_squares;
use crate::debug::trace::read::tokens::closes;
use crate::debug::trace::read::tokens::opens;

pub use crate::debug::check::read::GAP;

/// A printed line has no more words than this, unless it comes again and again.
const LONGEST_PRINT: usize = 10;
const MOST_WORDINGS: usize = 4;

/// `[0, 2]` is both a square and a list. Only the other lines tell which.
#[expect(clippy::struct_excessive_bools, reason = "independent clues to what the line is")]
pub struct Note {
    pub line: u32,
    pub verb: Verb,
    /// The same for lines that one print statement wrote.
    pub wording: u32,
    /// The row first, if the line names it.
    pub square: Option<[i32; 2]>,
    pub list: Option<Box<[i32]>>,
    pub is_bracketed: bool,
    pub has_number: bool,
    pub names_solution: bool,
    /// Its only word is `place`, as in the line that we ask for.
    pub is_terse: bool,
    /// Its square is written as in chess.
    pub is_chess: bool,
}

#[derive(Default)]
pub struct Notes {
    pub lines: Vec<Note>,
    /// Each stated size, with its line.
    pub sizes: Vec<(u32, u32)>,
    /// The line that says that there is no solution, if only one does.
    pub denial: Option<u32>,
    /// How many lines are long sentences that no print statement repeats.
    pub prose_lines: usize,
    /// The last line that sums up, as a program does when its search is over.
    pub summary: Option<u32>,
}

impl Notes {
    pub fn of(text: &str) -> Self {
        let (mut notes, mut has_begun, mut denials, mut prose) = (Self::default(), false, 0, HashSet::new());
        for (number, text) in (1..).zip(normalise(text).lines()) {
            let line = Line::new(number, text);
            let note = Note::of(&line);
            if note.square.is_none() && is_summary(&line) {
                notes.summary = Some(number);
            }
            if note.square.is_none() && denies_solution(text) {
                denials += 1;
                (notes.summary, notes.denial) = (Some(number), Some(number).filter(|_| denials == 1));
            }
            if line.words().nth(LONGEST_PRINT).is_some() && prose.insert(note.wording) {
                notes.prose_lines += 1;
            }
            let is_move = note.is_bracketed || (note.square.is_some() && note.verb != Verb::Unsaid);
            if !(is_move && has_begun)
                && let Some(size) = stated_size(&line, has_begun || is_move)
            {
                notes.sizes.push((number, size));
                if !is_move {
                    continue;
                }
            }
            has_begun |= note.square.is_some() || note.is_bracketed;
            if note.verb != Verb::Unsaid || note.square.is_some() || note.list.is_some() {
                notes.lines.push(note);
            }
        }
        notes
    }

    /// The size of the search between two lines: the last that is stated above it, or else the first.
    pub fn size_between(&self, first: u32, last: u32) -> Result<Option<u32>, ReadError> {
        let above = self.sizes.partition_point(|&(line, _)| line <= first);
        let size = self.sizes.get(above.saturating_sub(1)).map(|&(_, size)| size);
        match self.sizes[above..].iter().find(|&&(line, other)| line <= last && Some(other) != size) {
            Some(&(line, _)) => {
                Err(ReadError::at(line, "this states a second size. Give one search at a time"))
            }
            None => Ok(size),
        }
    }

    /// The first few wordings that could tell of placements, if the text has a choice of them.
    pub fn wordings(&self) -> Vec<u32> {
        let named = || self.lines.iter().filter(|note| note.square.is_some());
        let says_place = named().any(|note| note.verb == Verb::Place);
        let mut wordings = Vec::new();
        for note in named() {
            let could_place = matches!(note.verb, Verb::Place | Verb::Pass | Verb::Unsaid)
                || (note.verb == Verb::Try && !says_place);
            if could_place && wordings.len() < MOST_WORDINGS && !wordings.contains(&note.wording) {
                wordings.push(note.wording);
            }
        }
        let has_choice = named().any(|note| Some(&note.wording) != wordings.first());
        if has_choice { wordings } else { Vec::new() }
    }

    /// Only the squares in one wording, whatever its words say.
    pub fn with_wording(&self, wording: u32) -> Self {
        let alike = self.lines.iter().filter(|note| note.wording == wording && note.square.is_some());
        let lines = alike.map(|note| Note { verb: Verb::Unsaid, list: None, ..*note }).collect();
        Self { lines, sizes: self.sizes.clone(), ..*self }
    }

    /// Whether placements are told as squares, and not as `place [0]`, `place [0, 2]`, …
    pub fn places_on_squares(&self) -> bool {
        let tells = |note: &&Note| note.verb == Verb::Place && (note.square.is_some() || note.is_bracketed);
        self.lines.iter().find(tells).is_some_and(|note| note.square.is_some())
    }
}

impl Note {
    fn of(line: &Line) -> Self {
        let mut wording = DefaultHasher::new();
        let chess = if let [square] = chess_squares(line)[..] { Some(square) } else { None };
        let chess = chess.filter(|_| line.numbers().count() == 1);
        line.words()
            .filter(|word| chess.is_none() || word.len() > 2)
            .for_each(|word| word.hash(&mut wording));
        line.text.contains('+').hash(&mut wording);
        let numbers: Vec<usize> = line.indices().filter(|&at| is_figure(line, at)).collect();
        let listed_squares = listed_squares(line, &numbers);
        let is_one_square = listed_squares.is_none();
        let bracketed = listed_squares.or_else(|| bracketed_list(line));
        Self {
            line: line.number,
            verb: Verb::of(line),
            wording: wording.finish() as u32,
            square: is_one_square.then(|| square(line, &numbers, bracketed.is_some())).flatten().or(chess),
            is_chess: chess.is_some(),
            is_bracketed: bracketed.is_some(),
            list: bracketed.or_else(|| bare_list(line)).map(Vec::into_boxed_slice),
            has_number: !numbers.is_empty(),
            names_solution: line.words().any(|word| word.starts_with("sol") && !word.starts_with("solv")),
            is_terse: line.words().eq(["place"]),
        }
    }
}

/// A number, and not `true` or `false`.
fn is_figure(line: &Line, at: usize) -> bool {
    line.is_number(at) && !line.at(at).ends_with('e')
}

/// The word that names a number, as in `row 2`, `col=2` and `"col": 2`.
fn label<'a>(line: &Line<'a>, at: usize) -> &'a str {
    let is_link = |&at: &usize| matches!(line.at(at), "=" | ":" | "?" | "\"" | "is" | "_");
    (0..at).rev().take(3).find(|at| !is_link(at)).map_or("", |at| line.at(at))
}

/// The square that a line is about. That is its first, unless that one `attacks` another.
fn square(line: &Line, numbers: &[usize], has_list: bool) -> Option<[i32; 2]> {
    let verb = line.indices().find(|&at| matches!(line.at(at), "attacks" | "threatens" | "blocks"));
    let object = &numbers[numbers.partition_point(|&at| Some(at) < verb)..];
    let is_passive = |&at: &usize| line.text[..line.tokens[at].start as usize].contains(':');
    let numbers = if object.len() > 1 && !verb.as_ref().is_some_and(is_passive) { object } else { numbers };
    let values = |first: usize, second: usize| Some([line.value(first)?, line.value(second)?]);

    let named = |names: &[&str]| numbers.iter().copied().find(|&at| names.contains(&label(line, at)));
    let (row, column) = (named(&["row", "r", "rank"]), named(&["column", "col", "c", "file"]));
    let mut pairs = numbers.windows(2).filter(|pair| is_bracketed_pair(line, pair[0], pair[1]));
    match (row.zip(column), pairs.next()) {
        (Some((row, column)), pair) if pair.is_none_or(|pair| row.min(column) < pair[0]) => {
            return values(row, column);
        }
        // Three squares or more are a board.
        (_, Some(pair)) => return values(pair[0], pair[1]).filter(|_| pairs.nth(1).is_none()),
        _ => {}
    }
    let is_counter = |at: usize| {
        matches!(label(line, at), "step" | "call" | "node" | "iteration" | "move" | "solution" | "n" | "#")
            || (at == 0 && matches!(line.at(1), ":" | "." | ")"))
            || line.at(at + 1) == "?"
    };
    let mut plain = numbers.to_vec();
    if plain.len() > 2 && line.has_words() {
        plain.retain(|&at| !is_counter(at));
    }
    match plain[..] {
        [first, second] if row == Some(second) || column == Some(first) => values(second, first),
        [first, second] if !has_list || column.or(row).is_some() => values(first, second),
        _ => None,
    }
}

/// `(1, 2)`, `[1 2]` or `[1][2]`.
fn is_bracketed_pair(line: &Line, first: usize, second: usize) -> bool {
    let is_joined = match second - first {
        1 => true,
        2 => matches!(line.at(first + 1), "," | ";"),
        3 => line.at(first + 1) == "]" && line.at(first + 2) == "[",
        _ => false,
    };
    is_joined && opens(line.before(first)) && closes(line.at(second + 1))
}

/// `[(0, 1), (1, 3)]` and `{0: 1, 1: 3}` are the list `[1, 3]`.
fn listed_squares(line: &Line, numbers: &[usize]) -> Option<Vec<i32>> {
    let starts = |&at: &usize| {
        opens(line.before(at))
            && (opens(line.before(at - 1)) || line.before(at) == "{" && line.at(at + 1) == ":")
            && !line.is_word(at.wrapping_sub(3)) | !line.is_glued(at.wrapping_sub(2))
    };
    let numbers = &numbers[numbers.iter().position(starts)?..];
    let base = line.value(numbers[0]).filter(|base| matches!(base, 0 | 1))?;
    let is_pair =
        |first: usize, second: usize| is_bracketed_pair(line, first, second) || line.at(first + 1) == ":";
    let entry = |(row, pair): (i32, &[usize])| match *pair {
        [first, second] if line.value(first) == Some(row) && is_pair(first, second) => line.value(second),
        _ => None,
    };
    (base..).zip(numbers.chunks(2)).map(entry).collect()
}

/// The entries from `start` on, and the token after them.
fn entries(line: &Line, start: usize) -> (Vec<i32>, usize) {
    let mut entries = Vec::new();
    for at in start..line.tokens.len() {
        match line.at(at) {
            "," | ";" => {}
            "_" | "-" | "." | "?" | "none" | "null" | "nil" | "undefined" => entries.push(GAP),
            _ if is_figure(line, at) => entries.extend(line.value(at).map(|value| value.max(GAP))),
            _ => return (entries, at),
        }
    }
    (entries, line.tokens.len())
}

/// The longest list in brackets. Those of `x[2]` and `solve(2)` hold none.
fn bracketed_list(line: &Line) -> Option<Vec<i32>> {
    let starts = line.indices().filter(|&at| opens(line.at(at)));
    let lists = starts.filter_map(|at| {
        let (entries, end) = entries(line, at + 1);
        let is_index =
            entries.len() < 2 && line.is_glued(at) && (line.is_word(at - 1) || line.before(at) == "]");
        (closes(line.at(end)) && !is_index).then_some(entries)
    });
    lists.max_by_key(Vec::len)
}

/// The numbers that end a line, after its last word or colon.
fn bare_list(line: &Line) -> Option<Vec<i32>> {
    let is_lead = |&at: &usize| line.is_word(at) || matches!(line.at(at), ":" | "=" | ">" | "|");
    let (entries, end) = entries(line, line.indices().rfind(is_lead).map_or(0, |at| at + 1));
    (end == line.tokens.len() && line.numbers().next().is_some() && !entries.is_empty()).then_some(entries)
}

/// `N = 8`, `8-queens` or `8x8`. Before the search, `size: 8` and `8 queens` are no counts of queens placed.
fn stated_size(line: &Line, has_begun: bool) -> Option<u32> {
    let is_size = |&at: &usize| {
        let (name, next, after) = (label(line, at), line.at(at + 1), line.at(at + 2));
        let is_title = matches!(name, "size" | "queens") || next == "queens";
        !line.is_number(at + 1)
            && line.value(at) > Some(0)
            && ((name == "n" && !line.is_number(at + 2))
                || (next == "-" && after.starts_with("queen"))
                || (next == "x"
                    && after == line.at(at)
                    && line.tokens.len() > 3
                    && line.numbers().count() == 2)
                || (is_title && !has_begun && next != ","))
    };
    line.value(line.indices().filter(|&at| is_figure(line, at)).find(is_size)?).map(i32::unsigned_abs)
}

fn is_summary(line: &Line) -> bool {
    let is_closing = |word| matches!(word, "total" | "solutions" | "done" | "finished");

    let is_local = |word| matches!(word, "row" | "col" | "column" | "far") || word.starts_with("back");
    line.words().any(is_closing) && !line.words().any(is_local)
}
