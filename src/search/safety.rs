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
        let mut tests: Vec<SafetyTest> = Vec::new();
        let next = self.clone().next().filter(|step| step.event != Event::Backtrack);
        let (Some(square), Method::Backtrack) =
            (next.and_then(|step| step.square), self.space().problem.method)
        else {
            return tests;
        };
        for queen in self.queens() {
            if tests.last().is_none_or(|test| test.attack.is_none()) {
                tests.push(SafetyTest { square, queen, attack: square.attack(queen) });
            }
        }
        tests
    }
}
