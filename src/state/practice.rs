//! "What happens next?": the student predicts each placement and backtrack.

use crate::board::{Attack, Square};
use crate::search::{Event, Moment, Step, Walk, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// A square for the next queen. The newest queen's own square stands for lifting her.
    Square(Square),
    Backtrack,
    /// Gives up on this question.
    Reveal,
    Restart,
}

/// Why a guess is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    BoardIsFull,
    /// The line that is being filled.
    WrongLine(u8),
    Blocked,
    Attacked(Square, Attack),
    /// The line that would have no free square.
    WipesOut(u8),
    /// The method never tries that square.
    NotTried,
    AlreadyTried,
    NotTheFirst,
    /// The line that still has a square to take.
    TooSoonToLift(u8),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Practice {
    /// Where the exercise began.
    origin: Moment,
    pub answered: u64,
    /// Those that were right at the first guess.
    pub right: u64,
    /// The last guess at the open question, which was wrong, and its square.
    pub mistake: Option<(Mistake, Option<Square>)>,
    pub was_right: bool,
}

impl Practice {
    pub fn starting_at(origin: Moment) -> Self {
        Self { origin, ..Self::default() }
    }

    /// Takes a guess, and says where the search should go if it moves on.
    pub fn guess(&mut self, walk: &Walk, guess: Guess) -> Option<Moment> {
        if guess == Guess::Restart {
            *self = Self::starting_at(self.origin);
            return Some(self.origin);
        }
        let mut ahead = walk.clone();
        let truth = ahead.find(|step| step.event != Event::Reject)?;
        let newest = walk.queens().last().copied().filter(|_| !walk.path().is_empty());
        let square = match guess {
            Guess::Square(square) if Some(square) != newest => Some(square),
            _ => None,
        };
        let mistake = mistake(walk, truth, square).filter(|_| guess != Guess::Reveal);
        self.was_right = mistake.is_none() && guess != Guess::Reveal;
        if let Some(mistake) = mistake {
            self.mistake = Some((mistake, square));
            return None;
        }
        self.answered += 1;
        self.right += u64::from(self.mistake.take().is_none() && self.was_right);
        // If only refusals are left, there is nothing more to ask.
        let answer = ahead.moment();
        let is_last = ahead.all(|step| step.event == Event::Reject);
        Some(if is_last { ahead.moment() } else { answer })
    }
}

/// `guessed` is the square of a placement, or `None` for a backtrack.
fn mistake(walk: &Walk, truth: Step, guessed: Option<Square>) -> Option<Mistake> {
    if guessed == truth.square.filter(|_| truth.event == Event::Place) {
        return None;
    }
    let (space, node) = (walk.space(), walk.node());
    let Some(line) = node.line else { return Some(Mistake::BoardIsFull) };
    let Some(square) = guessed else { return Some(Mistake::TooSoonToLift(line)) };
    let (guessed_line, offset) = space.problem.order.locate(square);
    let attacker = square.attacker(&walk.queens()).filter(|_| !space.problem.method.ignores_attacks());
    Some(match attacker {
        _ if guessed_line != line => Mistake::WrongLine(line),
        _ if space.problem.blocked.contains(&square) => Mistake::Blocked,
        Some((queen, attack)) => Mistake::Attacked(queen, attack),
        None if !bits::contains(node.candidates, offset) => Mistake::NotTried,
        None if !node.accepts(offset) => {
            Mistake::WipesOut(space.wiped_out(node.position.with_queen(line, offset)).unwrap_or(line))
        }
        None if space.compare(&Moment::tried(walk.path().child(offset)), &walk.moment()).is_le() => {
            Mistake::AlreadyTried
        }
        None => Mistake::NotTheFirst,
    })
}
