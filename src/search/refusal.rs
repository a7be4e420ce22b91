use super::{Refuses, Space};
use crate::board::{Attack, Square};

/// Why a square gets no queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The first queen that attacks it, and along what.
    Attacked(Square, Attack),
    /// The first line that a queen there would leave with no free square.
    WipesOut(u8),
    /// The first line that arc consistency would then leave with no value.
    Inconsistent(u8),
}

impl Space {
    /// Why the method would refuse `square` beside `queens`, if it would.
    pub fn refusal(&self, queens: &[Square], square: Square) -> Option<Refusal> {
        let attacked = || square.attacker(queens).map(|(queen, attack)| Refusal::Attacked(queen, attack));
        let wipes_out =
            || self.wiped_out(self.position(queens.iter().chain([&square]))).map(Refusal::WipesOut);
        match self.method.refuses {
            Refuses::Never => None,
            Refuses::Attacked => attacked(),
            Refuses::WipeOut => attacked().or_else(wipes_out),
            Refuses::Inconsistent => attacked().or_else(|| {
                let (line, offset) = self.problem.order.locate(square);
                self.propagation(self.position(queens), line, offset).wiped_out().map(Refusal::Inconsistent)
            }),
        }
    }
}
