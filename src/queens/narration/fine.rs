//! What lies between two steps: one comparison of the safety test, or one arc of AC-3.

use crate::prose::{Sentence, Tone, listed, pluralize};
use crate::queens::domains::ArcTurn;
use crate::queens::notation::Naming;
use crate::search::{Revision, SafetyTest};

pub(super) fn describe_safety_test(test: SafetyTest, naming: Naming) -> Sentence {
    let (square, queen) = (naming.square(test.square), naming.queen_on(test.queen));
    let question = Sentence::default().plain(format!("Is {square} safe from {queen}? "));
    match test.attack {
        Some(attack) => question.with(Tone::Attack, format!("No: they share a {attack}.")),
        None => question.with(Tone::Solution, "Yes: they share no line."),
    }
}

pub fn describe_arc(turn: &ArcTurn, naming: Naming) -> Sentence {
    let Revision { line, against, removed, .. } = turn.revision;
    let (variable, partner) = (naming.variable(line), naming.variable(against));
    let sentence = Sentence::default().with(Tone::Now, format!("Arc {}", naming.arc((line, against))));
    let values = listed(&removed.iter().map(|offset| naming.value(offset)).collect::<Vec<_>>());
    let (noun, verb, subject) =
        if removed.len() == 1 { ("value", "has", "it") } else { ("values", "have", "each") };
    let lost = format!("{noun} {values} of {variable} {verb} no support");
    let sentence = sentence.plain(": ");
    let sentence = match turn.tried.filter(|&square| naming.order.locate(square).0 == against) {
        _ if removed.is_empty() => sentence
            .plain(format!("each value of {variable} is safe from some value of {partner}, so all stay.")),
        Some(square) => sentence
            .with(Tone::Attack, lost)
            .plain(format!(", as {subject} attacks {}.", naming.queen_on(square))),
        None => sentence.with(Tone::Attack, lost).plain(format!(
            ", as {subject} attacks all that {partner} has left, {}.",
            naming.set(turn.domain(against))
        )),
    };
    match turn.added {
        _ if turn.wipes_out() => {
            sentence.plain(" ").with(Tone::Attack, format!("{variable} has no value left."))
        }
        _ if turn.after.queue.is_empty() => sentence.plain(" The queue is empty: every arc is consistent."),
        0 => sentence,
        added => {
            sentence.plain(format!(" The queue gains {} into {variable}.", pluralize(added as u64, "arc")))
        }
    }
}
