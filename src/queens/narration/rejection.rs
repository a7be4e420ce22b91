//! Why a square gets no queen. Steps, cards, exercises and answers all say it in these words.

use crate::board::Attack;
use crate::prose::{Sentence, Tone};
use crate::queens::notation::Naming;
use crate::search::Refusal;

/// The end of a sentence that has just named the square.
pub fn explain_rejection(refusal: Refusal, naming: Naming) -> Sentence {
    let (lead, cause, rest) = match refusal {
        Refusal::Attacked(queen, attack) => {
            ("", naming.queen_on(queen), format!(" attacks it along a {attack}."))
        }
        Refusal::WipesOut(line) => {
            ("it would leave ", format!("{} no free square", naming.line(line)), ".".into())
        }
        Refusal::Inconsistent(line) => {
            ("propagation would leave ", format!("{} no value", naming.line(line)), ".".into())
        }
    };
    Sentence::default().plain(lead).with(Tone::Attack, cause).plain(rest)
}

/// The same in a few words, for a list of squares.
pub fn rejection_in_brief(refusal: Refusal, naming: Naming) -> String {
    match refusal {
        Refusal::Attacked(queen, Attack::Diagonal) => format!("diagonal with {}", naming.queen(queen)),
        Refusal::Attacked(queen, attack) => format!("same {attack} as {}", naming.queen(queen)),
        Refusal::WipesOut(line) => format!("leaves {} no free square", naming.line(line)),
        Refusal::Inconsistent(line) => format!("propagation empties {}", naming.line(line)),
    }
}
