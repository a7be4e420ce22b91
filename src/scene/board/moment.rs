//! The board at a moment of a tree search.

use super::{BoardPicture, Piece};
use crate::notation::Naming;
use crate::scene::Ink;
use crate::search::{Event, Walk, bits};

impl BoardPicture {
    pub fn of_walk(walk: &Walk, naming: Naming) -> Self {
        let (space, step, queens) = (walk.space(), walk.step(), walk.queens());
        let (problem, position) = (&space.problem, walk.node().position);
        let mut picture = Self::new(naming);
        picture.is_solution = walk.is_solution();
        picture.blocked.clone_from(&problem.blocked);

        for &queen in &queens {
            let ink = match step.square {
                _ if picture.is_solution => Ink::PieceSolution,
                Some(square) if square == queen => Ink::PieceNow,
                _ => Ink::Piece,
            };
            picture
                .pieces
                .push(Piece { is_pinned: problem.pinned.contains(&queen), ..Piece::new(queen, ink) });
        }
        for line in bits::each(space.empty_lines(position)) {
            let attacked = bits::each(position.attacked(line) & space.open(line));
            let squares = attacked.map(|offset| problem.order.square(line, offset));
            picture.attacked.extend(squares.filter(|&square| Some(square) != step.square));
        }

        let line = step.square.map(|square| problem.order.locate(square).0).or(walk.node().line);
        let is_filling = !walk.is_done() && !picture.is_solution;
        picture.lines.extend(line.filter(|_| is_filling).map(|line| (line, Ink::PieceNow)));
        match (step.event, step.square) {
            (Event::Reject, Some(square)) => {
                picture.pieces.push(Piece::new(square, Ink::PieceAttack));
                picture.rays.extend(square.attacker(&queens).map(|(attacker, _)| (attacker, square)));
            }
            (Event::Backtrack, Some(square)) => {
                picture.pieces.push(Piece { is_ghost: true, ..Piece::new(square, Ink::PieceNow) });
            }
            _ => {}
        }
        picture
    }

    /// The picture in words, for its accessible name.
    pub fn describe(&self) -> String {
        let standing = self.pieces.iter().filter(|piece| !piece.is_ghost && piece.ink != Ink::PieceAttack);
        let squares: Vec<String> = standing.map(|piece| self.naming.square(piece.square)).collect();
        let queens = if squares.is_empty() {
            "no queens".to_owned()
        } else {
            format!("queens on {}", squares.join(", "))
        };
        format!("Board, {n} by {n}, with {queens}", n = self.naming.n)
    }
}
