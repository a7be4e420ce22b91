//! How a huge board is being looked at. Up close it is almost empty, so zooming in keeps to a queen.

use std::ops::Range;

use crate::board::Square;
use crate::scene::{Moved, Point, Relative, ViewInput, Viewport};

/// The side of a square in pixels: in a close-up, and at most.
const CLOSE_CELL: f64 = 44.0;
const LARGEST_CELL: f64 = 110.0;
/// In pixels: room for the ring around a marked queen that is only a dot.
const LEAST_MARGIN: f64 = 16.0;

/// The column of a row's queen, both counted from 0. The board itself is too large to copy.
pub type Columns<'a> = &'a dyn Fn(u32) -> u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HugeBoardCamera {
    pub n: u32,
    pub viewport: Viewport,
    /// The place in the middle of the picture, in squares from the board's corner.
    centre: Point,
    /// The side of a square, in pixels.
    pub cell: f64,
    /// The row of the marked queen.
    pub row: u32,
}

impl HugeBoardCamera {
    /// Looks at the whole board.
    pub fn new(n: u32) -> Self {
        Self { n, viewport: Viewport::default(), centre: Point::default(), cell: 0.0, row: n / 2 }.on_board()
    }

    pub fn apply(mut self, input: ViewInput, columns: Columns) -> Self {
        match input {
            ViewInput::Resize(viewport) => {
                self.cell = if self.is_whole() { 0.0 } else { self.cell };
                self.viewport = viewport;
            }
            ViewInput::Pan(by) => self.centre = self.centre.moved(-by.x / self.cell, -by.y / self.cell),
            ViewInput::Zoom(factor, around) => self.zoom(factor, around, columns),
            ViewInput::Fit => self.cell = 0.0,
            ViewInput::Follow => return self.close_up(self.row, columns),
            ViewInput::Click(at) => return self.close_up(self.nearest(self.place(at), columns), columns),
            ViewInput::Focus(Some(Relative::Previous)) => {
                return self.visit(self.row.saturating_sub(1), columns);
            }
            ViewInput::Focus(Some(Relative::Next)) => {
                return self.visit((self.row + 1).min(self.n - 1), columns);
            }
            _ => {}
        }
        self.on_board()
    }

    /// Shows a row's queen on its square.
    pub fn close_up(self, row: u32, columns: Columns) -> Self {
        Self { cell: self.cell.max(CLOSE_CELL), ..self }.visit(row, columns)
    }

    fn visit(self, row: u32, columns: Columns) -> Self {
        Self { row, centre: queen_of(row, columns), ..self }.on_board()
    }

    pub fn is_whole(&self) -> bool {
        self.cell <= self.fitting_cell()
    }

    /// Where a place on the board is in the picture.
    pub fn pixel(&self, place: Point) -> Point {
        self.middle().moved((place.x - self.centre.x) * self.cell, (place.y - self.centre.y) * self.cell)
    }

    pub fn centre_of(&self, square: Square) -> Point {
        self.pixel(Point::new(f64::from(square.column) + 0.5, f64::from(square.row) + 0.5))
    }

    /// The rows and the columns that show, if only in part.
    pub fn in_view(&self) -> [Range<u32>; 2] {
        let first = self.place(Point::default());
        let last = self.place(Point::new(self.viewport.width, self.viewport.height));
        // The margin keeps a rounding error from counting as a line.
        let lines = |from: f64, to: f64| (from + 1e-6) as u32..((to - 1e-6).ceil() as u32).min(self.n);
        [lines(first.y, last.y), lines(first.x, last.x)]
    }

    fn middle(&self) -> Point {
        Point::new(self.viewport.width / 2.0, self.viewport.height / 2.0)
    }

    fn place(&self, pixel: Point) -> Point {
        let middle = self.middle();
        self.centre.moved((pixel.x - middle.x) / self.cell, (pixel.y - middle.y) / self.cell)
    }

    fn shows(&self, place: Point) -> bool {
        let at = self.pixel(place);
        (0.0..=self.viewport.width).contains(&at.x) && (0.0..=self.viewport.height).contains(&at.y)
    }

    fn fitting_cell(&self) -> f64 {
        (self.viewport.width.min(self.viewport.height) / f64::from(self.n)).min(LARGEST_CELL)
    }

    fn allowed(&self, cell: f64) -> f64 {
        cell.max(self.fitting_cell()).min(LARGEST_CELL)
    }

    /// Moved so that the board fills the picture, or else lies in its middle.
    fn on_board(self) -> Self {
        let (cell, side) = (self.allowed(self.cell), f64::from(self.n));
        let keep = |centre: f64, pixels: f64| {
            let reach = (pixels / cell).min(side) / 2.0;
            centre.max(reach).min(side - reach)
        };
        let centre =
            Point::new(keep(self.centre.x, self.viewport.width), keep(self.centre.y, self.viewport.height));
        Self { centre, cell, ..self }
    }

    fn zoom(&mut self, factor: f64, around: Option<Point>, columns: Columns) {
        let mut pivot = around.map_or(self.centre, |at| self.place(at));
        if factor > 1.0 {
            if around.is_some() || !self.shows(queen_of(self.row, columns)) {
                self.row = self.nearest(pivot, columns);
            }
            pivot = queen_of(self.row, columns);
            if around.is_none() || !self.shows(pivot) {
                self.centre = pivot;
            }
        }
        let cell = self.allowed(self.cell * factor);
        let kept = self.cell / cell;
        self.centre = pivot.moved((self.centre.x - pivot.x) * kept, (self.centre.y - pivot.y) * kept);
        self.cell = cell;
        if factor > 1.0 {
            self.keep_in_sight(pivot);
        }
    }

    /// Moves the centre so that the queen stays at least one square, or `LEAST_MARGIN`, inside the picture.
    fn keep_in_sight(&mut self, queen: Point) {
        let keep = |centre: f64, at: f64, pixels: f64| {
            let reach = (pixels / 2.0 - self.cell.max(LEAST_MARGIN)).max(0.0) / self.cell;
            centre.max(at - reach).min(at + reach)
        };
        let Viewport { width, height } = self.viewport;
        self.centre = Point::new(keep(self.centre.x, queen.x, width), keep(self.centre.y, queen.y, height));
    }

    /// The row of the queen nearest to a place. It looks outward, at about √N rows on a random board.
    fn nearest(&self, place: Point, columns: Columns) -> u32 {
        /// In an empty corner, the nearest among this many rows each way will do.
        const MOST_ROWS: u32 = 50_000;
        let side = f64::from(self.n);
        let place = Point::new(place.x.max(0.0).min(side), place.y.max(0.0).min(side));
        let start = (place.y as u32).min(self.n - 1);
        // Distances are compared as their squares.
        let (mut best, mut least_squared) = (start, f64::INFINITY);
        for offset in 0..MOST_ROWS.min(self.n) {
            if (f64::from(offset) - 0.5).powi(2) > least_squared {
                break;
            }
            for row in [start.saturating_sub(offset), (start + offset).min(self.n - 1)] {
                let queen = queen_of(row, columns);
                let squared = (queen.x - place.x).powi(2) + (queen.y - place.y).powi(2);
                if squared < least_squared {
                    (best, least_squared) = (row, squared);
                }
            }
        }
        best
    }
}

fn queen_of(row: u32, columns: Columns) -> Point {
    Point::new(f64::from(columns(row)) + 0.5, f64::from(row) + 0.5)
}
