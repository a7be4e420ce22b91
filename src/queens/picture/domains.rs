//! What filtering and the order of values add to the board.

use super::{BoardPicture, Piece};
use crate::board::Square;
use crate::queens::domains::{ArcTurn, Cause, Filtering};
use crate::queens::notation::Naming;
use crate::queens::snapshot::Snapshot;
use crate::scene::{Ink, Layer, Moved, Paint, Scene, text_width};
use crate::search::{Event, Refuses, Revision, Space};

/// On a finer board, a square has no room for a count.
const LARGEST_WITH_COUNTS: u32 = 16;
/// Smaller letters cannot be read.
const LEAST_TEXT: f64 = 12.0;

impl BoardPicture {
    /// The board between two steps, while AC-3 revises one arc.
    pub fn of_arc(step: &Snapshot, turn: &ArcTurn, naming: Naming) -> Self {
        let (Revision { line, against, removed, .. }, problem) = (turn.revision, &step.space.problem);
        let mut picture = Self::new(naming);
        picture.blocked.clone_from(&problem.blocked);
        let piece = |queen: &Square| Piece {
            is_pinned: problem.pinned.contains(queen),
            ..Piece::new(*queen, Ink::Piece)
        };
        picture.pieces.extend(step.queens.iter().map(piece));
        picture.pieces.extend(turn.tried.map(|square| Piece::ghost(square, Ink::PieceNow)));
        picture.lines.push((against, Ink::PieceMark));
        picture.lines.extend((!turn.wipes_out()).then_some((line, Ink::PieceNow)));
        picture.mark_domains(&Filtering::of_turn(step, turn), &step.space);
        for lost in removed.iter().map(|offset| naming.order.square(line, offset)) {
            picture.rays.extend(
                turn.domain(against).iter().map(|offset| (naming.order.square(against, offset), lost)),
            );
        }
        picture
    }

    pub(super) fn mark_domains(&mut self, filtering: &Filtering, space: &Space) {
        self.has_margin = true;
        for domain in &filtering.domains {
            self.line_counts.push((domain.line, domain.values.len()));
            self.lines.extend(domain.values.is_empty().then_some((domain.line, Ink::PieceAttack)));
        }
        self.removals = filtering.removals(space);
        self.attacked = self.removals.iter().map(|removal| removal.square).collect();
    }

    /// Writes on each candidate of the line being filled how many free squares it would leave.
    pub(super) fn count_room(&mut self, step: &Snapshot) {
        let (space, node) = (&step.space, step.chooser());
        let Some(line) = node.line.filter(|_| self.naming.n <= LARGEST_WITH_COUNTS) else { return };
        let room = |rank| space.room_left(node.position, line, space.offset(&node, rank)) as u16;
        let most = node.candidates.lowest().map(room);
        let number = |rank| (space.square(&node, rank), room(rank), Some(room(rank)) == most);
        self.numbers.extend(node.candidates.iter().map(number));
        // Once the line has its queen, these marks are all that says why a higher count was passed by.
        if step.event == Event::Place {
            let attacked = (node.candidates - node.accepted).iter().map(|rank| space.square(&node, rank));
            self.attacked.extend(attacked.filter(|_| space.method.refuses == Refuses::Attacked));
        }
    }

    /// A square that is out gets the name of what removed it. Where there is none or no room, it gets a cross,
    /// or a ring for propagation.
    pub(super) fn draw_attacked(&self, scene: &mut Scene) {
        let (grid, cell) = (self.grid(), self.grid().cell());
        let size = (cell * 0.3).clamp(LEAST_TEXT, 20.0).max(self.smallest_text);
        let has_names = text_width(&format!("Q{}", grid.n), size, false) <= cell;
        for &square in &self.attacked {
            let (centre, reach) = (grid.centre(square), (cell * 0.06).max(1.7));
            let removal = self.removals.iter().find(|removal| removal.square == square);
            let is_new = removal.is_some_and(|removal| removal.is_new);
            let ink = if is_new { Ink::PieceAttack } else { Ink::PieceMark };
            let pen = Paint::stroke(ink, (cell * 0.03).clamp(0.9, 2.2));
            match removal.map(|removal| removal.cause) {
                Some(cause) if has_names => {
                    let name = match cause {
                        Cause::Queen(queen) => self.naming.queen(queen),
                        Cause::Propagation => "AC".to_owned(),
                    };
                    if is_new {
                        // A plate keeps the name clear of dark squares and of rays.
                        let plate = Paint::fill(Ink::LightSquare);
                        let (width, height) = ((size * 2.2).min(cell - 2.0), size * 1.4);
                        scene.draw(Layer::Front, plate).rectangle(
                            centre.moved(-width / 2.0, -height / 2.0),
                            width,
                            height,
                        );
                    }
                    scene.write(centre, name, size, if is_new { ink } else { Ink::Piece }).bold(is_new);
                }
                Some(Cause::Propagation) => _ = scene.draw(Layer::Marks, pen).circle(centre, reach * 1.4),
                _ => _ = scene.draw(Layer::Marks, pen).cross(centre, reach),
            }
        }
    }
}
