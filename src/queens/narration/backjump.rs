//! Who is to blame for a failed line, and where backjumping goes on.

use crate::board::Square;
use crate::prose::{Sentence, Tone, pluralize};
use crate::queens::blame::Blame;
use crate::queens::notation::Naming;
use crate::queens::snapshot::Snapshot;
use crate::search::{Event, Refusal, Retreat};

/// `None` where there is nothing to say that backtracking would not.
pub fn describe_blame(snapshot: &Snapshot, blame: &Blame, naming: Naming) -> Option<Sentence> {
    let square = snapshot.square.filter(|_| !snapshot.is_done)?;
    let (queen, place, line) = (naming.queen(square), naming.square(square), naming.line(blame.line));
    let names: Vec<String> = blame.conflicts.iter().map(|&queen| naming.queen(queen)).collect();
    let conflicts = format!("{{{}}}", names.join(", "));
    // Gaschnig's method keeps no conflict set for a line that has had a queen.
    let has_conflict_set = snapshot.space.method.retreat == Retreat::ByConflicts || !blame.had_queen;
    let sentence = Sentence::default();
    if let (Event::Reject, Some(Refusal::Attacked(attacker, attack))) = (snapshot.event, snapshot.refusal) {
        return has_conflict_set.then(|| {
            sentence
                .plain(format!("{queen} can’t go on {place}: "))
                .with(Tone::Attack, naming.queen(attacker))
                .plain(format!(" is the first to attack it, along a {attack}. Conflict set: {conflicts}."))
        });
    }

    let lifted = format!("{queen} is removed from {place}");
    if !has_conflict_set {
        let reason = format!("Nothing is left to try in {line}. It has had a queen, so there is no jump: ");
        return Some(sentence.plain(reason).with(Tone::Now, lifted).plain("."));
    }
    let failure = sentence.plain(format!("The conflict set of {line} is ")).with(Tone::Attack, conflicts);
    let Some(jump) = &blame.jump else {
        return Some(
            failure
                .plain(". It holds the newest queen, so there is no jump: ")
                .with(Tone::Now, lifted)
                .plain("."),
        );
    };
    let target = blame.conflicts.last().copied().filter(|_| !jump.to.is_empty());
    let line_of = |queen: Square| naming.line(naming.order.locate(queen).0);
    Some(match target {
        Some(target) if target == square => {
            let saved = match jump.passed_over.len() {
                0 => String::new(),
                squares => format!(", past {}", pluralize(squares as u64, "untried square")),
            };
            let landing = format!(", so the jump lands in {}{saved}: ", line_of(target));
            failure.plain(landing).with(Tone::Now, lifted).plain(".")
        }
        _ => {
            let goal = target
                .map_or_else(|| "out of the tree".to_owned(), |target| format!("to {}", line_of(target)));
            failure
                .plain(format!(". Moving {queen} cannot help, so it is removed, and the search "))
                .with(Tone::Now, format!("jumps back {goal}"))
                .plain(".")
        }
    })
}
