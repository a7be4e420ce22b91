//! The board at a step of a local search.

use super::{BoardPicture, Piece};
use crate::board::Square;
use crate::local::LocalMethod;
use crate::notation::Naming;
use crate::scene::Ink;
use crate::state::Climb;

impl BoardPicture {
    pub fn of_climb(climb: &Climb, naming: Naming) -> Self {
        let (stage, order) = (climb.stage(), naming.order);
        let queens = stage.placing.queens(order);
        let mut picture = Self::new(naming);
        picture.is_solution = stage.pairs == 0;
        for (line, &queen) in (0..).zip(&queens) {
            let ink = if stage.line == Some(line) { Ink::PieceNow } else { Ink::Piece };
            picture
                .pieces
                .push(Piece::new(queen, if picture.is_solution { Ink::PieceSolution } else { ink }));
        }
        if picture.is_solution {
            return picture;
        }
        picture.rays.extend(Square::clashes(&queens));
        let numbers: Vec<((u8, u8), u16)> = match (climb.recipe.method, stage.line) {
            (LocalMethod::Hill, _) => stage.placing.moves(),
            (LocalMethod::MinConflicts, None) => Vec::new(),
            (LocalMethod::MinConflicts, Some(line)) => {
                picture.lines.push((line, Ink::PieceNow));
                let attackers = stage.placing.attackers();
                (0..stage.placing.n()).map(|offset| ((line, offset), attackers(line, offset))).collect()
            }
        };
        let least = numbers.iter().map(|number| number.1).min();
        for ((line, offset), number) in numbers {
            picture.numbers.push((order.square(line, offset), number, Some(number) == least));
        }
        picture
    }
}
