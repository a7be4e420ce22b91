//! What a student's program did at one step of its trace.

use super::explain_rejection;
use crate::prose::{Sentence, Tone, grouped};
use crate::queens::notation::Naming;
use crate::queens::snapshot::{Snapshot, TraceMoment};
use crate::search::Event;

pub fn describe_trace(snapshot: &Snapshot, moment: TraceMoment, naming: Naming) -> Sentence {
    let sentence = describe_step(snapshot, moment, naming);
    match moment.skipped {
        Some(square) => {
            sentence.with(Tone::Attack, format!(" {} is safe, but gets no queen.", naming.square(square)))
        }
        None => sentence,
    }
}

fn describe_step(snapshot: &Snapshot, moment: TraceMoment, naming: Naming) -> Sentence {
    let Some((line, square)) = moment.line.zip(snapshot.square) else {
        return Sentence::default().plain("Your program starts from an empty board.");
    };
    let sentence = Sentence::default().plain(format!("Line {}: ", grouped(line.into())));
    let (queen, place) = (naming.queen(square), naming.square(square));
    let attack = |sentence: Sentence| match snapshot.refusal {
        Some(refusal) => sentence.then(explain_rejection(refusal, naming)),
        None => sentence.plain("no queen attacks it."),
    };
    let is_attacked = snapshot.refusal.is_some();
    match snapshot.event {
        Event::Backtrack => sentence.with(Tone::Now, format!("{queen} has left {place}")).plain("."),
        Event::Reject => attack(
            sentence.plain(format!("{place} is rejected, {} ", if is_attacked { "as" } else { "although" })),
        ),
        _ => {
            let placed = sentence.with(Tone::Now, format!("{queen} goes on {place}"));
            if is_attacked {
                attack(placed.plain(", although "))
            } else if moment.is_repeat {
                placed.with(Tone::Attack, " again").plain(", below the same queens as before.")
            } else if snapshot.is_solution {
                placed.plain(", and that is ").with(Tone::Solution, "a solution").plain(".")
            } else {
                placed.plain(".")
            }
        }
    }
}
