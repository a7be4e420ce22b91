//! The board of a backjumping search: each refused square's first attacker, and what a jump passes over.

use super::BoardPicture;
use crate::queens::blame::Blame;
use crate::scene::{Ink, Layer, Paint, Scene};

impl BoardPicture {
    /// Adds the blame, and removes other marks from the squares that [`Self::draw_blame`] will draw on.
    pub(super) fn show_blame(&mut self, blame: &Blame) {
        let passed_over = blame.jump.iter().flat_map(|jump| &jump.passed_over);
        let marked: Vec<_> = blame.attackers.iter().map(|(square, _)| square).chain(passed_over).collect();
        self.attacked.retain(|square| !marked.contains(&square));
        self.numbers.retain(|(square, ..)| !marked.contains(&square));
        if blame.jump.is_some() {
            self.lines.push((blame.line, Ink::PieceAttack));
        }
        self.blame = Some(blame.clone());
    }

    pub(super) fn draw_blame(&self, scene: &mut Scene) {
        let Some(blame) = &self.blame else { return };
        let (grid, cell) = (self.grid(), self.grid().cell());
        for &(square, attacker) in blame.attackers.iter().filter(|(square, _)| Some(*square) != self.refused)
        {
            let size = (cell * 0.32).max(self.smallest_text.min(cell * 0.5));
            scene.write(grid.centre(square), self.naming.queen(attacker), size, Ink::PieceAttack).bold(true);
        }
        for &queen in &blame.conflicts {
            let ring = Paint::stroke(Ink::PieceAttack, 1.6);
            scene.draw(Layer::Marks, ring).square(grid.centre(queen), cell * 0.92);
        }
        for &square in blame.jump.iter().flat_map(|jump| &jump.passed_over) {
            scene.draw_passed_over(grid.centre(square), cell * 0.18, Paint::stroke(Ink::Piece, 1.6));
        }
    }
}
