use crate::board::Square;
use crate::scene::{Ink, Layer, Moved, Paint, Point, Scene};

/// Where a board's squares are in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub n: u32,
    pub corner: Point,
    pub side: f64,
}

impl Grid {
    pub fn centred(n: u32, centre: Point, side: f64) -> Self {
        Self { n, corner: centre.moved(-side / 2.0, -side / 2.0), side }
    }

    pub fn cell(&self) -> f64 {
        self.side / f64::from(self.n)
    }

    pub fn centre(&self, square: Square) -> Point {
        let along = |index: u32| (f64::from(index) + 0.5) * self.cell();
        self.corner.moved(along(square.column), along(square.row))
    }

    pub fn square_at(&self, at: Point) -> Option<Square> {
        let index =
            |distance: f64| (0.0..self.side).contains(&distance).then(|| (distance / self.cell()) as u32);
        Some(Square::new(index(at.y - self.corner.y)?, index(at.x - self.corner.x)?))
    }

    /// The chequer, with a light square at the top left. Too fine a one is left plain.
    pub fn draw_squares(&self, scene: &mut Scene) {
        scene.draw(Layer::Bodies, Paint::fill(Ink::LightSquare)).rectangle(self.corner, self.side, self.side);
        if self.cell() >= 3.0 {
            let dark = scene.draw(Layer::Pattern, Paint::fill(Ink::DarkSquare));
            // Odd rows and odd columns wind opposite ways and cancel where they cross: N shapes, not N²/2.
            for start in (1..self.n).step_by(2).map(|line| f64::from(line) * self.cell()) {
                dark.rectangle(self.corner.moved(0.0, start), self.side, self.cell());
                dark.rectangle(self.corner.moved(start + self.cell(), 0.0), -self.cell(), self.side);
            }
        }
    }

    /// A little board, with dots for queens.
    pub fn draw_small(&self, scene: &mut Scene, queens: &[Square]) {
        self.draw_squares(scene);
        let dots = scene.draw(Layer::Marks, Paint::stroke(Ink::Piece, (self.cell() * 0.68).max(2.2)));
        for &queen in queens {
            dots.dot(self.centre(queen));
        }
    }
}

/// A little board as a picture of its own.
pub fn thumbnail(n: u32, queens: &[Square]) -> Scene {
    const SIDE: f64 = 80.0;
    let mut scene = Scene::new(SIDE, SIDE);
    Grid { n, corner: Point::default(), side: SIDE }.draw_small(&mut scene, queens);
    scene
}
