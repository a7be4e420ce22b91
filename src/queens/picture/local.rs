//! The board at a step of a local search.

use super::{BoardPicture, Piece};
use crate::board::Square;
use crate::queens::local::anneal::Proposal;
use crate::queens::local::{LocalMethod, LocalMoment};
use crate::queens::notation::Naming;
use crate::scene::Ink;

impl BoardPicture {
    pub(super) fn of_local(moment: &LocalMoment, naming: Naming) -> Self {
        let step = moment.now;
        let order = naming.order;
        let queens = step.placing.queens(order);
        let mut picture = Self::new(naming);
        picture.is_solution = step.pairs == 0;
        for &queen in &queens {
            let ink = if step.square(order) == Some(queen) { Ink::PieceNow } else { Ink::Piece };
            picture
                .pieces
                .push(Piece::new(queen, if picture.is_solution { Ink::PieceSolution } else { ink }));
        }
        if picture.is_solution {
            return picture;
        }
        picture.rays.extend(Square::clashes(&queens));
        let numbers: Vec<((u8, u8), u16)> = match (moment.config.method, step.line) {
            (LocalMethod::Hill, _) => step.placing.moves(),
            (LocalMethod::Anneal, _) | (LocalMethod::MinConflicts, None) => Vec::new(),
            (LocalMethod::MinConflicts, Some(line)) => {
                picture.lines.push((line, Ink::PieceNow));
                let attackers = step.placing.attackers();
                (0..step.placing.n()).map(|offset| ((line, offset), attackers(line, offset))).collect()
            }
        };
        let least = numbers.iter().map(|number| number.1).min();
        for ((line, offset), number) in numbers {
            picture.numbers.push((order.square(line, offset), number, Some(number) == least));
        }
        if let Some(proposal) = step.proposal {
            picture.add_proposal(proposal);
        }
        picture
    }

    fn add_proposal(&mut self, Proposal { line, offset, pairs, is_accepted }: Proposal) {
        self.lines.push((line, if is_accepted { Ink::PieceNow } else { Ink::PieceAttack }));
        if !is_accepted {
            let square = self.naming.order.square(line, offset);
            self.pieces.push(Piece::ghost(square, Ink::PieceAttack));
            self.refused = Some(square);
            self.numbers.push((square, pairs, false));
        }
    }
}
