use super::{Event, Method, Walk};
use crate::board::{Attack, Square};

/// One turn of the textbook's safety test: the square about to be tried, against one earlier queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SafetyTest {
    pub square: Square,
    pub queen: Square,
    pub attack: Option<Attack>,
}

impl Walk {
    /// The comparisons between this step and the next, up to the first queen that attacks.
    pub(crate) fn safety_tests(&self) -> Vec<SafetyTest> {
        let is_textbook = self.space().problem.method == Method::Backtrack;
        let next_try = self.clone().next().filter(|step| is_textbook && step.event != Event::Backtrack);
        let Some(square) = next_try.and_then(|step| step.square) else { return Vec::new() };
        let mut tests = Vec::new();
        for queen in self.queens() {
            let attack = square.attack(queen);
            tests.push(SafetyTest { square, queen, attack });
            if attack.is_some() {
                break;
            }
        }
        tests
    }
}
