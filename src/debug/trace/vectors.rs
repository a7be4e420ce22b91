//! The moves between partial vectors in a row: `[0]`, `[0, 2]`, `[0, 3]`.

use std::collections::HashSet;

use super::notes::{GAP, Note, Notes};
use crate::debug::trace::PrintedSearch;
use crate::debug::trace::runs::Notation;

use super::runs::PrintedMove;
use super::verbs::Verb;
use super::{Descent, MaybeRead};
use crate::debug::check::ReadError;
use crate::search::Order;

/// The queens at one moment: for each line, the offset of its queen or [`GAP`].
#[derive(Clone, Copy)]
pub struct PrintedVector<'a> {
    pub line: u32,
    pub verb: Verb,
    pub names_solution: bool,
    pub entries: &'a [i32],
}

/// The moves up to the first vector that does not follow from the one before, and that vector's line.
pub struct Followed {
    pub moves: Vec<PrintedMove>,
    pub stumble: Option<u32>,
}

impl Followed {
    pub fn placements(&self) -> impl Iterator<Item = [i32; 2]> {
        self.moves.iter().filter(|step| step.verb == Verb::Place).filter_map(|step| step.square)
    }

    /// Whether queens were seen to arrive one by one, as they never do in a list of finished boards.
    pub fn is_search(&self) -> bool {
        let least = if self.stumble.is_some() { 3 } else { 2 };
        self.placements().count() >= least && self.placements().any(|[depth, _]| depth > 0)
    }

    /// How far into the text it got.
    pub fn reach(&self) -> u32 {
        self.stumble.unwrap_or(u32::MAX)
    }

    pub fn finish(self) -> Result<Vec<PrintedMove>, ReadError> {
        let cause = "this does not follow from the position before it by removing queens and placing one";
        self.stumble.map_or(Ok(self.moves), |line| Err(ReadError::at(line, cause)))
    }
}

pub fn read(notes: &Notes, descent: Descent) -> MaybeRead<PrintedSearch> {
    let mut vectors = vectors(notes)?;
    let width = vectors.first()?.entries.len();
    let is_padded =
        width > 1 && vectors.iter().all(|vector| vector.entries.len() == width || vector.names_solution);
    let entries = || vectors.iter().flat_map(|vector| vector.entries).copied();
    let (highest, has_gaps) = (entries().max()?, entries().any(|entry| entry == GAP));
    // Pairs, or the rows of a grid of 0 and 1.
    if is_padded && (width == 2 || highest < 2) {
        return None;
    }
    // An array that counts from 1 may print its unused first entry.
    let unused = |vector: &PrintedVector| vector.entries.first().is_some_and(|&entry| entry <= 0);
    let skips_first = is_padded && vectors.iter().all(unused) && vectors[0].entries[1] > 0;
    if skips_first {
        for vector in &mut vectors {
            vector.entries = &vector.entries[1..];
        }
    }
    let width = width - usize::from(skips_first);

    let mut readings = vec![(follow(&vectors, GAP), "partial vectors")];
    if is_padded {
        let counts_from_one = highest as usize == width;
        let whole = overwritten(&vectors, if counts_from_one { 0 } else { GAP });
        readings.extend(whole.map(|followed| (followed, "an array, with one placement in each print")));
        // Of two readings that fit, the earlier wins.
        let index = if counts_from_one { 1 } else { readings.len() };
        if !has_gaps {
            readings.insert(index, (follow(&vectors, 0), "partial vectors, with 0 for no queen"));
        }
    }
    let is_meant =
        |followed: &Followed| descent == Descent::IsSearch && followed.stumble.is_none() && width == 1;
    readings.retain(|(followed, _)| followed.is_search() || is_meant(followed));
    let (followed, shape) = readings.into_iter().rev().max_by_key(|(followed, _)| followed.reach())?;
    let width = is_padded.then_some(width as u32);
    let search = |moves| PrintedSearch { moves, order: Order::Rows, shape, width, notation: Notation::Lists };

    Some(followed.finish().map(search))
}

/// The lists that look like the first one of some length. Others are counts, titles or rows of a grid.
fn vectors(notes: &Notes) -> Option<Vec<PrintedVector<'_>>> {
    let length = |note: &Note| note.list.as_ref().map_or(0, |list| list.len());
    let bracketed = notes.lines.iter().find(|note| note.is_bracketed && length(note) > 0);
    let bare = notes.lines.iter().find(|note| length(note) > 1);
    let model = bracketed.into_iter().chain(bare).min_by_key(|note| note.line)?;
    let is_alike = |note: &&Note| {
        note.is_bracketed == model.is_bracketed
            && (model.is_bracketed
                || note.wording == model.wording
                || (note.verb != Verb::Unsaid && length(note) > 1))
    };
    let vector = |(index, note): (usize, _)| {
        let &Note { line, verb, names_solution, ref list, .. } = note;
        // A verdict on a line of its own is about the try above it.
        let verdict = notes.lines.get(index + 1).filter(|next| verb == Verb::Try && !next.has_number);
        let verb = verdict.map(|next| next.verb).filter(|&verb| verb != Verb::Lift).unwrap_or(verb);
        Some(PrintedVector { line, verb, names_solution, entries: list.as_deref()? })
    };
    let mut vectors: Vec<_> =
        notes.lines.iter().enumerate().filter(|(_, note)| is_alike(note)).filter_map(vector).collect();
    // A number alone at the top is the program's input.
    if let [first, second, ..] = vectors[..]
        && !model.is_bracketed
        && first.entries.len() == 1
        && first.entries[0] > 3
        && second.entries.first() != first.entries.first()
    {
        vectors.remove(0);
    }
    Some(vectors)
}

/// The moves, if each vector shows only the queens that stand. An entry of `empty` or less means no queen.
pub fn follow(vectors: &[PrintedVector], empty: i32) -> Followed {
    let queens = |vector: &PrintedVector| vector.entries.iter().take_while(|&&entry| entry > empty).count();
    let longest = vectors.iter().map(queens).max().unwrap_or(0);
    let (mut moves, mut standing, mut leaves) = (Vec::<PrintedMove>::new(), &[][..], HashSet::new());
    // A position that is printed again means a lift, unless the text prints nothing when it leaves a dead end.
    let (mut echoes, mut is_fresh, mut hides_lifts) = (Vec::new(), false, false);
    let tells_placements = vectors.iter().any(|vector| matches!(vector.verb, Verb::Place | Verb::Pass));
    let mut stumble = None;
    for vector @ &PrintedVector { line, verb, entries, .. } in vectors {
        let (shown, rest) = entries.split_at(queens(vector));
        let kept = shown.iter().zip(standing).take_while(|(new, old)| new == old).count();
        let last = shown.last().map(|&offset| [shown.len() as i32 - 1, offset]);
        let has_hole = rest.iter().any(|&entry| entry > empty);
        if has_hole || shown.len() > kept + 1 {
            if (vector.names_solution && !moves.is_empty()) || (!has_hole && leaves.contains(shown)) {
                continue;
            }
            stumble = Some(line);
            break;
        }
        if kept == shown.len() {
            if verb == Verb::Unsaid && (1..longest).contains(&kept) {
                echoes.push(PrintedMove { verb: Verb::Place, square: last, line });
            }
            let lift = |depth: usize| PrintedMove {
                verb: Verb::Lift,
                square: Some([depth as i32, standing[depth]]),
                line,
            };
            moves.extend((kept..standing.len()).rev().map(lift));
            (standing, is_fresh) = (shown, false);
        } else if verb == Verb::Refuse || (verb == Verb::Try && tells_placements) {
            moves.push(PrintedMove { verb, square: last, line });
            standing = &shown[..kept];
        } else {
            hides_lifts |= is_fresh && kept < standing.len() && standing.len() < longest;
            moves.push(PrintedMove { verb: Verb::Place, square: last, line });
            (standing, is_fresh) = (shown, true);
            if shown.len() == longest {
                leaves.insert(shown);
            }
        }
    }
    if hides_lifts && !echoes.is_empty() {
        moves.extend(echoes);
        moves.sort_by_key(|step| step.line);
    }
    Followed { moves, stumble }
}

/// An array that is printed whole after each placement, with old entries or zeros below the newest queen.
/// It stands in the first entry that changed, or else in the next line.
fn overwritten(vectors: &[PrintedVector], empty: i32) -> Option<Followed> {
    let mut vectors =
        vectors.iter().filter(|vector| !vector.names_solution && vector.entries.first() > Some(&empty));
    let first = vectors.next()?;
    let place = |depth: usize, vector: &PrintedVector| PrintedMove {
        verb: Verb::Place,
        square: Some([depth as i32, vector.entries[depth]]),
        line: vector.line,
    };
    if first.entries[1..].iter().any(|&entry| entry > 0) {
        return None;
    }
    let (mut moves, mut before, mut depth, mut edits) = (vec![place(0, first)], first.entries, 1, 0);
    let (mut moves_directly, mut fall_to_zero) = (false, None);
    for vector in vectors {
        let now = vector.entries;
        let changed = (0..depth).find(|&at| now[at] != before[at]);
        let at = changed.unwrap_or(depth);
        if at == now.len() {
            continue;
        }
        if now[at] <= empty || (at + 1..now.len()).any(|below| now[below] != before[below] && now[below] > 0)
        {
            return None;
        }
        // If entries change only to or from 0, then 0 also marks a lift, and a queen on 0 cannot be recognised.
        moves_directly |= changed.is_some() && now[at] > 0 && before[at] > 0;
        fall_to_zero = fall_to_zero.or((changed.is_some() && now[at] == 0).then_some(vector.line));
        edits += usize::from(now != before);
        moves.push(place(at, vector));
        (before, depth) = (now, at + 1);
    }
    let stumble = fall_to_zero.filter(|_| !moves_directly);
    (edits > 1 && moves.len() >= before.len()).then_some(Followed { moves, stumble })
}
