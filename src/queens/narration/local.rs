use crate::board::Square;
use crate::prose::{Sentence, Tone, grouped, pluralize};
use crate::queens::local::anneal::{Proposal, acceptance, temperature};
use crate::queens::local::{LocalMethod, LocalMoment, STEP_LIMIT, Terrain};
use crate::queens::notation::Naming;
use crate::search::Event;

pub fn describe_local(moment: &LocalMoment, naming: Naming) -> Sentence {
    let step = moment.now;
    let sentence = Sentence::default();
    let pairs = pluralize(step.pairs.into(), "attacking pair");
    if step.pairs == 0 {
        return sentence
            .with(Tone::Solution, "A solution")
            .plain(format!(" after {}: no two queens attack.", pluralize(step.number.into(), "step")));
    }
    if usize::from(step.number) == STEP_LIMIT {
        let limit = format!("No solution in {} steps", grouped(STEP_LIMIT as u64));
        return sentence.with(Tone::Attack, limit).plain(". Local search cannot tell whether there is one.");
    }
    let sentence = match (step.square(naming.order), step.proposal) {
        (Some(square), Some(proposal)) => describe_proposal(moment, proposal, square, naming),
        (Some(square), None) => describe_move(moment, square, naming),
        _ if step.event == Event::Restart => {
            sentence.with(Tone::Now, "Restart").plain(format!(" from a new random board: {pairs}."))
        }
        _ if moment.config.start.is_some() => sentence.plain(format!("The given board has {pairs}.")),
        _ => sentence
            .plain(format!("One queen on a random square of each {}: {pairs}.", naming.order.line_noun())),
    };
    add_outlook(sentence, moment)
}

/// Says what the moves from here have to offer, and whether the search is stuck.
fn add_outlook(sentence: Sentence, moment: &LocalMoment) -> Sentence {
    let LocalMoment { now: step, config, is_stuck, .. } = *moment;
    let is_climbing = config.method == LocalMethod::Hill;
    if is_stuck && !is_climbing {
        return sentence.with(Tone::Attack, format!(" Stuck: no improvement in {} moves.", step.stalled));
    }
    let (tone, lead) = if is_stuck { (Tone::Attack, " Stuck on a") } else { (Tone::Plain, " This is a") };
    match step.placing.terrain() {
        Terrain::Slope { moves, pairs } if is_climbing && step.line.is_none() => {
            sentence.plain(match moves {
                1 => format!(" The best move leaves {pairs}."),
                _ => format!(" The {moves} best moves leave {pairs}."),
            })
        }
        Terrain::Slope { .. } => sentence,
        Terrain::Plateau if is_climbing => sentence
            .with(tone, format!("{lead} plateau"))
            .plain(": the best moves leave the same number of pairs."),
        Terrain::LocalMinimum if is_climbing => {
            sentence.with(tone, format!("{lead} local minimum")).plain(": every move leaves more pairs.")
        }
        Terrain::Plateau => sentence.plain(" This is a plateau."),
        Terrain::LocalMinimum => sentence.plain(" This is a local minimum."),
    }
}

fn describe_move(moment: &LocalMoment, square: Square, naming: Naming) -> Sentence {
    let LocalMoment { now: step, before, config, .. } = moment;
    let verb = if step.placing == before.placing { "stays on" } else { "moves to" };
    let moved = format!("{} {verb} {}", naming.queen(square), naming.square(square));
    let pairs = pluralize(step.pairs.into(), "pair");
    Sentence::default().with(Tone::Now, moved).plain(if config.method == LocalMethod::MinConflicts {
        format!(": it was attacked, and no square of its {} has fewer attackers.", naming.order.line_noun())
    } else if step.stalled > 0 {
        format!(", sideways ({} of {}): still {pairs}.", step.stalled, config.sideways)
    } else {
        format!(", the best move: from {} to {pairs}.", before.pairs)
    })
}

fn describe_proposal(moment: &LocalMoment, proposal: Proposal, square: Square, naming: Naming) -> Sentence {
    let (queen, square) = (naming.queen(square), naming.square(square));
    let sentence = if proposal.is_accepted {
        Sentence::default().with(Tone::Now, format!("{queen} moves to {square}"))
    } else {
        Sentence::default().with(Tone::Attack, format!("{queen} does not move to {square}"))
    };
    let (before, step) = (moment.before.pairs, moment.now.number);
    let pairs = pluralize(proposal.pairs.into(), "pair");
    sentence.plain(match proposal.pairs.checked_sub(before) {
        None => format!(": from {before} to {pairs}. A better move is always made."),
        Some(0) => format!(": still {pairs}. An equal move is always made."),
        Some(rise) => format!(
            ": from {before} to {pairs} is worse. At temperature {:.2} its chance was {}.",
            temperature(step),
            chance(acceptance(rise, step))
        ),
    })
}

/// What annealing would risk at a step.
pub fn describe_temperature(step: u16) -> String {
    let [one, two] = [1, 2].map(|rise| chance(acceptance(rise, step)));
    format!(
        "At temperature {:.2}, one more pair is accepted with chance {one}, and two with {two}.",
        temperature(step)
    )
}

fn chance(fraction: f64) -> String {
    match fraction * 100.0 {
        percent @ 9.95.. => format!("{percent:.0}%"),
        percent @ 0.1.. => format!("{percent:.1}%"),
        _ => "under 0.1%".to_owned(),
    }
}
