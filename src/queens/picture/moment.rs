//! The board at a moment of a search.

use super::{BoardPicture, Piece};
use crate::board::Square;
use crate::queens::domains::Filtering;
use crate::queens::notation::Naming;
use crate::queens::snapshot::Snapshot;
use crate::scene::Ink;
use crate::search::{Event, Refusal, Refuses, SafetyTest, Values};

impl BoardPicture {
    pub fn of(snapshot: &Snapshot, naming: Naming) -> Self {
        match (&snapshot.local, snapshot.safety_test) {
            (Some(moment), _) => Self::of_local(moment, naming),
            (None, Some(test)) => Self::of_safety_test(snapshot, test, naming),
            (None, None) => Self::of_step(snapshot, naming),
        }
    }

    fn of_step(step: &Snapshot, naming: Naming) -> Self {
        let Snapshot { space, queens, .. } = step;
        let problem = &space.problem;
        let next_line = step.node().line;
        let mut picture = Self::new(naming);
        picture.is_solution = step.is_solution;
        picture.blocked.clone_from(&problem.blocked);

        for &queen in queens {
            let ink = match step.square {
                _ if picture.is_solution => Ink::PieceSolution,
                Some(square) if square == queen && step.refusal.is_some() => Ink::PieceAttack,
                Some(square) if square == queen => Ink::PieceNow,
                _ => Ink::Piece,
            };
            picture
                .pieces
                .push(Piece { is_pinned: problem.pinned.contains(&queen), ..Piece::new(queen, ink) });
        }
        if next_line.is_none() || step.trace.is_some() {
            picture.rays.extend(Square::clashes(queens));
        }
        if let Some(filtering) = Filtering::of(step) {
            picture.mark_domains(&filtering, space);
        } else if space.method.refuses != Refuses::Never {
            let position = space.position(queens);
            for line in space.empty_lines(position).iter() {
                let attacked = (position.attacked(line) & space.open(line)).iter();
                let squares = attacked.map(|offset| problem.order.square(line, offset));
                picture.attacked.extend(squares.filter(|&square| Some(square) != step.square));
            }
        }

        let line = step.square.map(|square| problem.order.locate(square).0).or(next_line);
        let is_filling = !step.is_done && !picture.is_solution;
        picture.lines.extend(line.filter(|_| is_filling).map(|line| (line, Ink::PieceNow)));
        if is_filling && problem.values == Values::LeastConstraining && step.trace.is_none() {
            picture.count_room(step);
        }
        match (step.event, step.square) {
            (Event::Reject, Some(square)) => {
                picture.refused = Some(square);
                picture.pieces.push(Piece::new(square, Ink::PieceAttack));
                if let Some(Refusal::Attacked(attacker, _)) = step.refusal {
                    picture.rays.push((attacker, square));
                }
            }
            (Event::Backtrack, Some(square)) => {
                picture.pieces.push(Piece::ghost(square, Ink::PieceNow));
            }
            _ => {}
        }
        if let Some(blame) = &step.blame {
            picture.show_blame(blame);
        }
        let skipped = step.trace.and_then(|moment| moment.skipped);
        picture.pieces.extend(skipped.map(|square| Piece::ghost(square, Ink::PieceAttack)));
        picture
    }

    /// The board between two steps, while a square is compared with one earlier queen.
    fn of_safety_test(snapshot: &Snapshot, test: SafetyTest, naming: Naming) -> Self {
        let mut picture = Self::of_step(snapshot, naming);
        let ink = if test.attack.is_some() { Ink::PieceAttack } else { Ink::PieceSolution };
        picture.pieces.retain(|piece| !piece.is_ghost && piece.ink != Ink::PieceAttack);
        for piece in &mut picture.pieces {
            piece.ink = if piece.square == test.queen { ink } else { Ink::Piece };
        }
        picture.pieces.push(Piece::ghost(test.square, Ink::PieceNow));
        picture.lines = vec![(naming.order.locate(test.square).0, Ink::PieceNow)];
        // The marks would give the answer away.
        picture.attacked.clear();
        picture.numbers.clear();
        picture.rays = test.attack.map(|_| (test.queen, test.square)).into_iter().collect();
        picture.sightline = test.attack.is_none().then_some((test.queen, test.square));
        picture
    }
}
