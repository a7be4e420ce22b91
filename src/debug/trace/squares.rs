//! The moves of a text whose lines name squares: `place (0, 2)`, `queen 1 goes to column 3`.

use super::notes::{Note, Notes};
use super::runs::PrintedMove;
use super::verbs::Verb;
use super::{Descent, MaybeRead};
use crate::debug::check::ReadError;
use crate::debug::trace::PrintedSearch;
use crate::debug::trace::runs::Notation;
use crate::search::Order;

pub fn read(notes: &Notes, descent: Descent) -> MaybeRead<PrintedSearch> {
    let mut moves = moves(notes);
    let says = |verb| moves.iter().any(|step| step.verb == verb && step.square.is_some());
    // The verb that means a placement is the first of these that the text uses with a square.
    let Some(placing) =
        [Verb::Place, Verb::Pass, Verb::Try, Verb::Unsaid].into_iter().find(|&verb| says(verb))
    else {
        return without_squares(notes).map(Err);
    };
    let has_other_moves = [Verb::Try, Verb::Refuse, Verb::Lift].into_iter().any(says);
    let placements = |moves: &[PrintedMove]| -> Vec<[i32; 2]> {
        moves.iter().filter(|step| step.verb == placing).filter_map(|step| step.square).collect()
    };
    let order = order(&placements(&moves));
    if order == Order::Columns {
        moves.iter_mut().filter_map(|step| step.square.as_mut()).for_each(|square| square.reverse());
    }
    let told = || notes.lines.iter().filter(|note| note.verb == placing && note.square.is_some());
    let first = told().next().or(notes.lines.first())?;
    let squares = placements(&moves);
    let is_meant = descent == Descent::IsSearch;
    let is_search = if has_other_moves && placing != Verb::Unsaid {
        squares.len() > 2 || placing == Verb::Place
    } else {
        goes_back(&squares, placing == Verb::Place)
            || (is_meant && is_one_descent(&squares))
            || (first.is_terse && leaps(&squares, 0) == 0)
    };
    if !is_search {
        return None;
    }
    let settled = match placing {
        Verb::Try => {
            settle_tries(&mut moves);
            Ok(())
        }
        Verb::Unsaid => settle_unsaid(&mut moves, notes, first),
        _ => settle(&mut moves, notes, placing, first),
    };
    let shape = "lines that each name a square";
    Some(settled.map(|()| PrintedSearch {
        moves,
        order,
        shape,
        width: None,
        notation: if first.is_chess { Notation::Chess } else { Notation::Pairs },
    }))
}

/// A verdict on a line of its own is about the try above it.
fn moves(notes: &Notes) -> Vec<PrintedMove> {
    let mut moves: Vec<PrintedMove> = Vec::new();
    for &Note { line, verb, square, has_number, .. } in &notes.lines {
        match (moves.last_mut(), verb, square) {
            (Some(last), Verb::Pass | Verb::Place | Verb::Refuse, None)
                if matches!(last.verb, Verb::Try | Verb::Pass) && !(has_number && verb == Verb::Place) =>
            {
                last.verb = verb
            }
            (_, Verb::Lift, _) | (_, _, Some(_)) => moves.push(PrintedMove { verb, square, line }),
            _ => {}
        }
    }
    moves
}

fn without_squares(notes: &Notes) -> Option<ReadError> {
    let mut placements = notes.lines.iter().filter(|note| note.verb == Verb::Place && note.has_number);
    let first = placements.next().filter(|_| placements.next().is_some())?;
    let goes_back = notes.lines.iter().any(|note| note.verb == Verb::Lift && note.line > first.line);
    goes_back
        .then(|| ReadError::at(first.line, "this tells of a placement, but not of its row and its column"))
}

/// How often a coordinate fails to behave as a depth, which starts at the top and grows by one at most.
fn leaps(squares: &[[i32; 2]], coordinate: usize) -> usize {
    let start = squares.first().map_or(0, |square| square[coordinate]);
    let is_leap = |pair: &&[[i32; 2]]| {
        pair[1][coordinate] > pair[0][coordinate].saturating_add(1) || pair[1][coordinate] < start
    };
    squares.windows(2).filter(is_leap).count() + usize::from(!matches!(start, 0 | 1))
}

fn order(squares: &[[i32; 2]]) -> Order {
    // If every try is printed, both coordinates grow by ones. A tie goes to the one that grows first.
    let descends =
        |coordinate: usize| squares.get(1).is_some_and(|second| second[coordinate] > squares[0][coordinate]);
    let doubt = |coordinate| (leaps(squares, coordinate), !descends(coordinate));
    if doubt(1) < doubt(0) { Order::Columns } else { Order::Rows }
}

fn is_one_descent(squares: &[[i32; 2]]) -> bool {
    leaps(squares, 0) == 0 && squares.is_sorted_by(|upper, lower| upper[0] < lower[0])
}

/// Whether placements alone show a search. Finished boards go through all lines, each from the first.
fn goes_back(squares: &[[i32; 2]], is_said: bool) -> bool {
    if squares.len() < 2 || leaps(&squares[..squares.len().min(12)], 0) > 0 {
        return false;
    }
    let top = squares[0][0];
    let extent = |coordinate: usize| {
        squares.iter().map(|square| i64::from(square[coordinate]) - i64::from(top) + 1).max().unwrap_or(0)
    };
    let returns = squares.windows(2).filter(|pair| pair[1][0] <= pair[0][0]);
    let (to_top, all) = (returns.clone().filter(|pair| pair[1][0] == top).count(), returns.count());
    let deepest = |run: &[[i32; 2]]| i64::from(run[run.len() - 1][0]) - i64::from(top) + 1;
    let depths: Vec<_> = squares.chunk_by(|upper, lower| upper[0] < lower[0]).map(deepest).collect();
    let is_cut_short = extent(0) < extent(1) && depths.iter().any(|&depth| depth != depths[0]);
    let resumes = all > to_top && 4 * (all - to_top) >= to_top;
    (resumes && squares.len() as i64 > extent(0).max(extent(1)))
        || (is_said && is_cut_short && leaps(squares, 0) == 0)
}

fn settle(moves: &mut Vec<PrintedMove>, notes: &Notes, placing: Verb, first: &Note) -> Result<(), ReadError> {
    // The last line may be cut off.
    let whole = &notes.lines[..notes.lines.len() - 1];
    let is_broken =
        |note: &&Note| first.square.is_some() && note.wording == first.wording && note.square.is_none();
    if let Some(broken) =
        whole.iter().filter(|note| note.verb == placing && first.verb == placing).find(is_broken)
    {
        return Err(ReadError::at(broken.line, "this placement names no square"));
    }
    // Drops a placement that names a standing queen in a new wording: it is part of a printed solution.
    let mut standing = Vec::new();
    moves.retain(|step| match step.square {
        Some(square) if step.verb == placing && first.verb == placing => {
            let note = &notes.lines[notes.lines.partition_point(|note| note.line < step.line)];
            let is_echo = note.wording != first.wording && standing.binary_search(&square).is_ok();
            if !is_echo {
                stand(&mut standing, square);
            }
            !is_echo
        }
        _ => step.verb != Verb::Unsaid,
    });
    for step in moves {
        if step.verb == Verb::Pass {
            step.verb = if placing == Verb::Pass { Verb::Place } else { Verb::Try };
        }
    }
    Ok(())
}

fn stand(standing: &mut Vec<[i32; 2]>, square: [i32; 2]) {
    standing.truncate(standing.partition_point(|queen| queen[0] < square[0]));
    standing.push(square);
}

/// For a text that prints tries and refusals but no placements: a try that is not refused is a placement.
fn settle_tries(moves: &mut Vec<PrintedMove>) {
    moves.retain(|step| step.verb != Verb::Unsaid);

    for index in 0..moves.len() {
        let depth = |step: &PrintedMove| step.square.map(|square| square[0]);
        let is_refused = moves
            .get(index + 1)
            .is_some_and(|next| next.verb == Verb::Refuse && depth(next) <= depth(&moves[index]));
        let is_told_apart = moves
            .get(index + 1)
            .is_some_and(|next| depth(next) == depth(&moves[index]) && next.square != moves[index].square);
        if moves[index].verb == Verb::Try && (!is_refused || is_told_apart) {
            moves[index].verb = Verb::Place;
        }
    }
}

/// With no known word, the first wording places a queen, and any other must name a queen that stands.
fn settle_unsaid(moves: &mut [PrintedMove], notes: &Notes, first: &Note) -> Result<(), ReadError> {
    let wordings = notes.lines.iter().filter(|note| note.verb == Verb::Unsaid && note.square.is_some());
    let mut standing: Vec<[i32; 2]> = Vec::new();
    for (step, note) in moves.iter_mut().filter(|step| step.verb == Verb::Unsaid).zip(wordings) {
        let Some(square) = step.square else { continue };
        step.verb = if note.wording == first.wording {
            stand(&mut standing, square);
            Verb::Place
        } else if standing.binary_search(&square).is_ok() {
            Verb::Lift
        } else {
            return Err(ReadError::at(step.line, "this names a square, but does not say what happens there"));
        };
    }
    Ok(())
}
