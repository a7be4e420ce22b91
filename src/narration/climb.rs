use super::{Sentence, Tone};
use crate::local::{LocalMethod, STEP_LIMIT};
use crate::notation::{Naming, counted, grouped};
use crate::search::Event;
use crate::state::Climb;

pub fn describe_climb(climb: &Climb, naming: Naming) -> Sentence {
    let (stage, sentence) = (climb.stage(), Sentence::default());
    let pairs = counted(stage.pairs.into(), "attacking pair");
    if stage.pairs == 0 {
        return sentence
            .with(Tone::Solution, "A solution")
            .plain(format!(" after {}: no two queens attack.", counted(climb.step as u64, "step")));
    }
    if climb.step == climb.last() {
        let limit = format!("No solution in {} steps", grouped(STEP_LIMIT as u64));
        return sentence.with(Tone::Attack, limit).plain(". Local search cannot tell whether there is one.");
    }
    let sentence = match stage.line {
        None if stage.event == Event::Start => {
            sentence.plain(format!("One queen on a random square of each {}: {pairs}.", naming.line_noun()))
        }
        None => sentence.with(Tone::Now, "Restart").plain(format!(" from a new random board: {pairs}.")),
        Some(line) => describe_move(climb, line, naming),
    };
    match (climb.stages[climb.step + 1].event, climb.recipe.method) {
        (Event::Restart, LocalMethod::Hill) => sentence.with(Tone::Attack, " Stuck: no move leaves fewer."),
        (Event::Restart, LocalMethod::MinConflicts) => {
            sentence.with(Tone::Attack, format!(" Stuck: no gain in {} moves.", stage.stalled))
        }
        _ => sentence,
    }
}

fn describe_move(climb: &Climb, line: u8, naming: Naming) -> Sentence {
    let (stage, before) = (climb.stage(), climb.previous());
    let square = naming.order.square(line, stage.placing.offset(line));
    let verb = if stage.placing == before.placing { "stays on" } else { "moves to" };
    let moved = format!("{} {verb} {}", naming.queen(square), naming.square(square));
    let pairs = counted(stage.pairs.into(), "pair");
    Sentence::default().with(Tone::Now, moved).plain(match climb.recipe.method {
        LocalMethod::Hill if stage.stalled > 0 => {
            format!(", sideways ({} of {}): still {pairs}.", stage.stalled, climb.recipe.sideways)
        }
        LocalMethod::Hill => format!(", the best move: from {} to {pairs}.", before.pairs),
        LocalMethod::MinConflicts => {
            format!(": she was attacked, and no square of her {} has fewer attackers.", naming.line_noun())
        }
    })
}
