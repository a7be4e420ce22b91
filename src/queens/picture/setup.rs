//! Boards that the user has made, whose queens may attack each other.

use super::{BoardPicture, Grid, Piece};
use crate::board::Square;
use crate::queens::notation::Naming;
use crate::queens::setup::BoardSetup;
use crate::scene::{Ink, Layer, Paint, Point, Scene};

/// A dotted board with more queens or blocks than this shows an even sample of them.
pub const MOST_DOTS: usize = 3_000;

impl BoardPicture {
    /// `attacks` are the pairs to join with a ray, which need not be all.
    pub fn of_queens(
        queens: &[Square],
        blocked: &[Square],
        attacks: &[(Square, Square)],
        naming: Naming,
    ) -> Self {
        let is_solution = attacks.is_empty() && queens.len() == naming.n as usize;
        let ink =
            |queen: Square| match queens.iter().any(|&other| other != queen && other.attack(queen).is_some())
            {
                true => Ink::PieceAttack,
                false if is_solution => Ink::PieceSolution,
                false => Ink::Piece,
            };
        Self {
            pieces: queens.iter().map(|&queen| Piece::new(queen, ink(queen))).collect(),
            blocked: blocked.to_vec(),
            rays: attacks.to_vec(),
            is_solution,
            ..Self::new(naming)
        }
    }

    pub fn of_setup(setup: &BoardSetup, naming: Naming) -> Self {
        let attacks: Vec<_> = Square::clashes(&setup.queens).collect();
        let mut picture = Self::of_queens(&setup.queens, &setup.blocked, &attacks, naming);
        if !picture.is_solution {
            picture.attacked = setup.attacked(naming.n as u8);
        }
        picture
    }
}

/// A board too fine for drawn queens.
pub fn dotted_board(n: u32, queens: &[Square], blocked: &[Square], attacks: &[(Square, Square)]) -> Scene {
    const SIDE: f64 = 400.0;
    const RIM: f64 = 4.0;
    let grid = Grid { n, corner: Point::new(RIM, RIM), side: SIDE };
    let mut scene = Scene::new(SIDE + 2.0 * RIM, SIDE + 2.0 * RIM);
    let sample = |squares: &[Square]| -> Vec<Square> {
        squares.iter().copied().step_by(squares.len().div_ceil(MOST_DOTS).max(1)).collect()
    };
    grid.draw_small(&mut scene, &sample(queens));
    for centre in sample(blocked).into_iter().map(|square| grid.centre(square)) {
        scene.draw(Layer::Marks, Paint::fill(Ink::PieceMark)).square(centre, grid.cell().max(1.0));
    }
    for &(from, to) in attacks {
        let ends = [grid.centre(from), grid.centre(to)];
        scene.draw(Layer::Front, Paint::stroke(Ink::PieceAttack, 1.2)).line(&ends);
        for end in ends {
            scene.draw(Layer::Front, Paint::fill(Ink::PieceAttack)).circle(end, RIM);
        }
    }
    scene
}
