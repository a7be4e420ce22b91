//! A part of a huge board, with a bounded number of shapes at any zoom.

use std::ops::Range;

use super::camera::{Columns, HugeBoardCamera};
use crate::board::Square;
use crate::prose::{grouped, pluralize};
use crate::queens::picture::queen_sprite;
use crate::scene::chart::round_step;
use crate::scene::{Anchor, Ink, Layer, Moved, Paint, Point, Scene};

/// About as many dots as still paint within a frame.
const MOST_DOTS: u64 = 4000;
/// From these sizes of a square, in pixels, the chequer is drawn, and the queens are more than dots.
const CHEQUERED_CELL: f64 = 5.0;
const QUEENLY_CELL: f64 = 12.0;
const LABEL_SIZE: f64 = 12.0;

pub struct HugePicture {
    camera: HugeBoardCamera,
    rows: Range<u32>,
    columns: Range<u32>,
    /// One row in this many is drawn. It is a power of two, so that zooming in only adds dots.
    stride: u32,
    queens: Vec<Square>,
    marked: Square,
}

impl HugePicture {
    pub fn new(camera: HugeBoardCamera, column_of: Columns) -> Self {
        let [rows, columns] = camera.in_view();
        let expected = rows.len() as u64 * columns.len() as u64 / u64::from(camera.n);
        let stride = (expected.div_ceil(MOST_DOTS) as u32).next_power_of_two();
        let queens = (rows.start.next_multiple_of(stride)..rows.end)
            .step_by(stride as usize)
            .map(|row| Square::new(row, column_of(row)))
            .filter(|queen| columns.contains(&queen.column))
            .collect();
        Self { camera, rows, columns, stride, queens, marked: Square::new(camera.row, column_of(camera.row)) }
    }

    /// What is in view, and whether it is only a sample.
    pub fn caption(&self) -> String {
        let span = |lines: &Range<u32>| {
            format!("{} to {}", grouped(u64::from(lines.start) + 1), grouped(lines.end.into()))
        };
        let place = if self.camera.is_whole() {
            "The whole board".to_owned()
        } else {
            format!("Rows {}, columns {}", span(&self.rows), span(&self.columns))
        };
        match (self.stride, pluralize(self.queens.len() as u64, "queen")) {
            (1, queens) => format!("{place}: {queens}."),
            (stride, queens) => {
                format!("{place}: a sample of {queens}, from one row in {}.", grouped(stride.into()))
            }
        }
    }

    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.camera.viewport.width, self.camera.viewport.height);
        self.draw_squares(&mut scene);
        if self.camera.cell >= QUEENLY_CELL {
            self.draw_queens(&mut scene);
        } else {
            self.draw_dots(&mut scene);
        }
        if self.rows.contains(&self.marked.row) && self.columns.contains(&self.marked.column) {
            self.draw_mark(&mut scene);
        }
        scene
    }

    fn corner(&self, row: u32, column: u32) -> Point {
        self.camera.pixel(Point::new(column.into(), row.into()))
    }

    fn draw_squares(&self, scene: &mut Scene) {
        let (corner, cell) = (self.corner(self.rows.start, self.columns.start), self.camera.cell);
        let (width, height) = (self.columns.len() as f64 * cell, self.rows.len() as f64 * cell);
        scene.draw(Layer::Bodies, Paint::fill(Ink::LightSquare)).rectangle(corner, width, height);
        if cell >= CHEQUERED_CELL {
            // As on a small board, odd rows and odd columns cancel where they cross.
            let dark = scene.draw(Layer::Pattern, Paint::fill(Ink::DarkSquare));
            for row in (self.rows.start | 1..self.rows.end).step_by(2) {
                dark.rectangle(self.corner(row, self.columns.start), width, cell);
            }
            for column in (self.columns.start | 1..self.columns.end).step_by(2) {
                dark.rectangle(self.corner(self.rows.start, column + 1), -cell, height);
            }
        }
    }

    fn draw_dots(&self, scene: &mut Scene) {
        let room = (scene.width.min(scene.height).powi(2) / self.queens.len().max(1) as f64).sqrt();
        let size = (room * 0.25).clamp(1.6, 7.0).max(self.camera.cell * 0.7);
        // Thousands of little squares paint several times faster than as many discs.
        let are_many = size < 4.0;
        let dots = scene.draw(
            Layer::Marks,
            if are_many { Paint::fill(Ink::Piece) } else { Paint::stroke(Ink::Piece, size) },
        );
        for centre in self.queens.iter().map(|&queen| self.camera.centre_of(queen)) {
            if are_many {
                dots.square(centre, size)
            } else {
                dots.dot(centre)
            };
        }
    }

    fn draw_queens(&self, scene: &mut Scene) {
        scene.sprites.extend(self.queens.iter().map(|&queen| {
            let ink = if queen == self.marked { Ink::PieceNow } else { Ink::Piece };
            queen_sprite(queen.row, self.camera.centre_of(queen), self.camera.cell * 0.94, ink)
        }));
    }

    /// A ring around the marked queen, and where squares can be told apart, the lines that it holds alone.
    fn draw_mark(&self, scene: &mut Scene) {
        let (Square { row, column }, cell) = (self.marked, self.camera.cell);
        let centre = self.camera.centre_of(self.marked);
        if cell < QUEENLY_CELL {
            scene.draw(Layer::Front, Paint::stroke(Ink::PieceNow, 2.5)).circle(centre, 10.0);
            scene.draw(Layer::Front, Paint::stroke(Ink::PieceNow, 7.0)).dot(centre);
        }
        if cell >= CHEQUERED_CELL {
            let ways = |at: u32, lines: &Range<u32>| {
                [(-1.0, at - lines.start), (0.0, u32::MAX), (1.0, lines.end - 1 - at)]
            };
            let rays = scene.draw(Layer::Frames, Paint::stroke(Ink::PieceNow, 1.4).dashed(true));
            for (down, rows) in ways(row, &self.rows) {
                for (right, columns) in ways(column, &self.columns) {
                    let reach = (f64::from(rows.min(columns)) + 0.5) * cell;
                    rays.line(&[centre, centre.moved(right * reach, down * reach)]);
                }
            }
        }
    }

    /// Round numbers of rows and columns, for the margins left of and above the board.
    pub fn labels(&self) -> Scene {
        let (mut scene, corner) = (Scene::default(), self.corner(0, 0));
        let (viewport, label_width) = (self.camera.viewport, self.label_width());
        for (number, at) in self.round_lines(&self.rows, 40.0).map(|row| (row, self.centre_of_line(row))) {
            if (0.0..=viewport.height).contains(&at.y) {
                let at = Point::new(corner.x.max(0.0) - 6.0, at.y.min(viewport.height - LABEL_SIZE / 2.0));
                scene.write(at, grouped(number.into()), LABEL_SIZE, Ink::Muted).anchored(Anchor::End);
            }
        }
        for (number, at) in self
            .round_lines(&self.columns, label_width + 12.0)
            .map(|column| (column, self.centre_of_line(column)))
        {
            if (0.0..=viewport.width - label_width / 2.0).contains(&at.x) {
                scene.write(
                    Point::new(at.x, corner.y.max(0.0) - 10.0),
                    grouped(number.into()),
                    LABEL_SIZE,
                    Ink::Muted,
                );
            }
        }
        scene
    }

    /// The pixels that the longest label takes.
    pub fn label_width(&self) -> f64 {
        grouped(self.camera.n.into()).len() as f64 * LABEL_SIZE * 0.58
    }

    fn centre_of_line(&self, number: u32) -> Point {
        self.camera.centre_of(Square::new(number - 1, number - 1))
    }

    /// The 1-based multiples of 1, 2, 5, 10, 20 and so on that lie at least `gap` pixels apart.
    fn round_lines(&self, lines: &Range<u32>, gap: f64) -> impl Iterator<Item = u32> {
        let step = round_step(gap / self.camera.cell).min(u32::MAX.into()) as u32;
        ((lines.start + 1).next_multiple_of(step)..=lines.end).step_by(step as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::huge::{Puzzle, solve};
    use crate::scene::ViewInput;

    #[test]
    fn zooming_in_anywhere_ends_on_a_queen_and_never_draws_much() {
        for n in [1, 8, 1000, 500_000] {
            let (board, _) = solve(Puzzle::new(n, 1).unwrap());
            let columns = |row: u32| board[row as usize] - 1;
            for around in [
                None,
                Some(Point::new(1.0, 1.0)),
                Some(Point::new(600.0, 300.0)),
                Some(Point::new(899.0, 479.0)),
            ] {
                let mut camera = HugeBoardCamera::new(n);
                for _ in 0..20 {
                    assert!(HugePicture::new(camera, &columns).queens.len() < 3 * MOST_DOTS as usize);
                    camera = camera.apply(ViewInput::Zoom(2.0, around), &columns);
                }
                let scene = HugePicture::new(camera, &columns).scene();
                assert!(scene.sprites.iter().any(|queen| queen.ink == Ink::PieceNow), "N = {n}, {around:?}");
                let (at, reach) =
                    (camera.centre_of(Square::new(camera.row, columns(camera.row))), camera.cell * 0.49);
                let is_inside = |at: f64, side: f64| (reach..=side - reach).contains(&at);
                let is_whole = is_inside(at.x, scene.width) && is_inside(at.y, scene.height);
                assert!(is_whole, "N = {n}, {around:?}: its square is cut off at {at:?}");
            }
        }
    }
}
