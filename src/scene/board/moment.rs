//! The board at a moment of a tree search.

use super::{BoardPicture, Piece};
use crate::board::Square;
use crate::notation::Naming;
use crate::scene::Ink;
use crate::search::{Event, SafetyTest, Walk, bits};

impl BoardPicture {
    pub fn of_walk(walk: &Walk, naming: Naming) -> Self {
        let (space, step, queens) = (walk.space(), walk.step(), walk.queens());
        let (problem, mut position) = (&space.problem, walk.node().position);
        // Looking ahead is done with the queen on the square, so the board shows it that way.
        if let Some(square) =
            step.square.filter(|_| step.event == Event::Reject && problem.method.looks_ahead())
        {
            let (line, offset) = problem.order.locate(square);
            position = position.with_queen(line, offset);
        }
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
        picture.has_margin = problem.method.looks_ahead();
        if walk.node().line.is_none() {
            picture.rays.extend(Square::clashes(&queens));
        }
        for line in bits::each(space.empty_lines(position)).filter(|_| !problem.method.ignores_attacks()) {
            if problem.method.looks_ahead() {
                let free = space.free(position, line).count_ones();
                picture.line_counts.push((line, free));
                picture.lines.extend((free == 0).then_some((line, Ink::PieceAttack)));
            }
            let attacked = bits::each(position.attacked(line) & space.open(line));
            let squares = attacked.map(|offset| problem.order.square(line, offset));
            picture.attacked.extend(squares.filter(|&square| Some(square) != step.square));
        }

        let line = step.square.map(|square| problem.order.locate(square).0).or(walk.node().line);
        let is_filling = !walk.is_done() && !picture.is_solution;
        picture.lines.extend(line.filter(|_| is_filling).map(|line| (line, Ink::PieceNow)));
        match (step.event, step.square) {
            (Event::Reject, Some(square)) => {
                picture.refused = Some(square);
                picture.pieces.push(Piece::new(square, Ink::PieceAttack));
                picture.rays.extend(square.attacker(&queens).map(|(attacker, _)| (attacker, square)));
            }
            (Event::Backtrack, Some(square)) => {
                picture.pieces.push(Piece::ghost(square, Ink::PieceNow));
            }
            _ => {}
        }
        picture
    }

    /// The board between two steps, while a square is compared with one earlier queen.
    pub fn of_safety_test(walk: &Walk, test: SafetyTest, naming: Naming) -> Self {
        let mut picture = Self::of_walk(walk, naming);
        let ink = if test.attack.is_some() { Ink::PieceAttack } else { Ink::PieceSolution };
        picture.pieces.retain(|piece| !piece.is_ghost && piece.ink != Ink::PieceAttack);
        for piece in &mut picture.pieces {
            piece.ink = if piece.square == test.queen { ink } else { Ink::Piece };
        }
        picture.pieces.push(Piece::ghost(test.square, Ink::PieceNow));
        picture.lines = vec![(naming.order.locate(test.square).0, Ink::PieceNow)];
        // The marks would give the answer away.
        picture.attacked.clear();
        picture.rays = test.attack.map(|_| (test.queen, test.square)).into_iter().collect();
        picture.sightline = test.attack.is_none().then_some((test.queen, test.square));
        picture
    }
}
