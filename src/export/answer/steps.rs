//! The search in words, grouped as a student writes it: refusals share a step with the move that follows them.

use super::solution_vector;
use crate::board::Square;
use crate::prose::{Sentence, Tone, listed};
use crate::queens::narration::rejection_in_brief;
use crate::queens::notation::Naming;
use crate::queens::snapshot::Snapshot;
use crate::search::{Event, Goal, Node};

pub fn in_words(moments: &[Snapshot], naming: Naming) -> Vec<Sentence> {
    let (start, moves) = moments.split_first().expect("a search has a step 0");
    let is_breadth_first = start.space.is_breadth_first();
    let shares_step = |one: &Snapshot, next: &Snapshot| match one.event {
        _ if is_breadth_first => parent(one) == parent(next),
        Event::Reject => true,
        Event::Backtrack => next.event == Event::Backtrack,
        // A full board that fails its test shares a step with the backtrack that follows.
        _ => next.event == Event::Backtrack && clash(one).is_some(),
    };
    let step = |group: &[Snapshot]| {
        let mut sentence = Sentence::default();
        if is_breadth_first {
            let board = parent(&group[0]);
            let name = if board.is_empty() { "the empty board".to_owned() } else { naming.vector(board) };
            sentence = sentence.plain(format!("Take {name} from the queue. "));
        }
        for run in group.chunk_by(|one, next| one.event == next.event && one.event != Event::Place) {
            sentence = match run[0].event {
                Event::Reject => refusals(sentence, run, naming),
                Event::Backtrack => removals(sentence, run, naming),
                _ => placement(sentence, &run[0], naming),
            };
        }
        sentence
    };
    moves.chunk_by(shares_step).map(step).chain([ending(moments)]).collect()
}

fn square(moment: &Snapshot) -> Square {
    moment.square.expect("every step after step 0 has a square")
}

/// The board on which a square was tried.
fn parent(moment: &Snapshot) -> &[Square] {
    &moment.queens[..moment.queens.len() - usize::from(moment.event == Event::Place)]
}

/// Two queens that attack each other on a full board.
fn clash(moment: &Snapshot) -> Option<(Square, Square)> {
    Square::clashes(&moment.queens).next().filter(|_| moment.node().line.is_none())
}

fn refusals(sentence: Sentence, run: &[Snapshot], naming: Naming) -> Sentence {
    let refused = |moment: &Snapshot| {
        let reason = moment.refusal.map(|refusal| format!(" ({})", rejection_in_brief(refusal, naming)));
        naming.offset(square(moment)) + &reason.unwrap_or_default()
    };
    let (queen, noun) = (naming.queen(square(&run[0])), naming.order.offset_noun());
    let (plural, all) = (if run.len() == 1 { "" } else { "s" }, run.iter().map(refused).collect::<Vec<_>>());
    sentence.plain(format!("{queen} is rejected in {noun}{plural} {}. ", listed(&all)))
}

fn placement(sentence: Sentence, moment: &Snapshot, naming: Naming) -> Sentence {
    let sentence = sentence.with(Tone::Now, format!("Place {}", naming.queen_on(square(moment))));
    if moment.is_solution {
        let found = format!("a solution, {}", solution_vector(&moment.queens, naming));
        return sentence.plain(". This is ").with(Tone::Solution, found).plain(". ");
    }
    let sentence = sentence.plain(format!(", which gives {}. ", naming.vector(&moment.queens)));
    match clash(moment) {
        Some((one, other)) => sentence
            .plain("The full board fails: ")
            .with(Tone::Attack, format!("{} attacks {}", naming.queen(one), naming.queen(other)))
            .plain(". "),
        None => sentence,
    }
}

fn removals(sentence: Sentence, run: &[Snapshot], naming: Naming) -> Sentence {
    let (first, space) = (&run[0], &run[0].space);
    let left = space.node(space.position(first.queens.iter().chain([&square(first)])));
    let sentence = match left.line.map(|line| naming.line(line)) {
        Some(line) if left.is_dead_end() => {
            sentence.with(Tone::Attack, "Dead end").plain(format!(": {line} can take no queen. "))
        }
        Some(line) => sentence.plain(format!("Nothing is left to try in {line}. ")),
        None if left.is_solution() => sentence.plain("Look for more solutions. "),
        None => sentence,
    };
    let queens: Vec<String> = run.iter().map(|moment| naming.queen(square(moment))).collect();
    let is_passed_over = |moment: &&Snapshot| !node_in_tree(moment).passed_over.is_empty();
    let blameless: Vec<String> = run[..run.len() - 1]
        .iter()
        .filter(is_passed_over)
        .map(|moment| naming.queen(square(moment)))
        .collect();
    if !blameless.is_empty() {
        return sentence.plain(format!(
            "Jump back: remove {}. No other square is tried for {}, as that could not help. ",
            listed(&queens),
            listed(&blameless)
        ));
    }
    let others = match &queens[1..] {
        [] => String::new(),
        [one] => format!(", and then {one}, which has no square left to try"),
        several => format!(", and then {}, which have no squares left to try", listed(several)),
    };
    sentence.plain(format!("Backtrack: remove {}{others}. ", queens[0]))
}

/// The node of the queens that stand, with what a backjump passes over there.
fn node_in_tree(Snapshot { space, queens, .. }: &Snapshot) -> Node {
    queens[space.problem.pinned.len()..].iter().fold(space.root, |node, &queen| {
        let rank = node.accepted.iter().find(|&rank| space.square(&node, rank) == queen);
        space.child(&node, rank.expect("a queen stands on an accepted square"))
    })
}

fn ending(moments: &[Snapshot]) -> Sentence {
    let last = &moments[moments.len() - 1];
    Sentence::default().plain(if moments[0].is_solution {
        "The given queens already fill the board, so there is nothing to search."
    } else if moments.len() == 1 && last.space.uses_arc_consistency() {
        "Arc consistency empties a domain before any square is tried, so the search ends."
    } else if last.is_solution && last.space.problem.goal == Goal::First {
        "One solution was asked for, so the search stops."
    } else {
        "Nothing is left to try, so the search ends."
    })
}
