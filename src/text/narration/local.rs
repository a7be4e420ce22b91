use super::{Sentence, Tone};
use crate::search::Event;
use crate::solvers::local::{LocalMethod, LocalMoment, STEP_LIMIT};
use crate::text::notation::{Naming, grouped, pluralize};

pub fn describe_local(moment: &LocalMoment, naming: Naming) -> Sentence {
    let step = moment.now;
    let sentence = Sentence::default();
    let pairs = pluralize(step.pairs.into(), "attacking pair");
    if step.pairs == 0 {
        return sentence
            .with(Tone::Solution, "A solution")
            .plain(format!(" after {}: no two queens attack.", pluralize(moment.number, "step")));
    }
    if moment.number == STEP_LIMIT as u64 {
        let limit = format!("No solution in {} steps", grouped(STEP_LIMIT as u64));
        return sentence.with(Tone::Attack, limit).plain(". Local search cannot tell whether there is one.");
    }
    let sentence = match step.line {
        None if step.event == Event::Start => {
            sentence.plain(format!("One queen on a random square of each {}: {pairs}.", naming.line_noun()))
        }
        None => sentence.with(Tone::Now, "Restart").plain(format!(" from a new random board: {pairs}.")),
        Some(line) => describe_move(moment, line, naming),
    };
    match (moment.is_stuck, moment.config.method) {
        (true, LocalMethod::Hill) => sentence.with(Tone::Attack, " Stuck: no move leaves fewer."),
        (true, LocalMethod::MinConflicts) => {
            sentence.with(Tone::Attack, format!(" Stuck: no gain in {} moves.", step.stalled))
        }
        _ => sentence,
    }
}

fn describe_move(moment: &LocalMoment, line: u8, naming: Naming) -> Sentence {
    let LocalMoment { now: step, before, config, .. } = moment;
    let square = naming.order.square(line, step.placing.offset(line));
    let verb = if step.placing == before.placing { "stays on" } else { "moves to" };
    let moved = format!("{} {verb} {}", naming.queen(square), naming.square(square));
    let pairs = pluralize(step.pairs.into(), "pair");
    Sentence::default().with(Tone::Now, moved).plain(match config.method {
        LocalMethod::Hill if step.stalled > 0 => {
            format!(", sideways ({} of {}): still {pairs}.", step.stalled, config.sideways)
        }
        LocalMethod::Hill => format!(", the best move: from {} to {pairs}.", before.pairs),
        LocalMethod::MinConflicts => {
            format!(": she was attacked, and no square of her {} has fewer attackers.", naming.line_noun())
        }
    })
}
