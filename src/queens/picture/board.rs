use super::{Grid, queen_sprite};
use crate::board::Square;
use crate::queens::blame::Blame;
use crate::queens::domains::Removal;
use crate::queens::notation::Naming;
use crate::scene::{Ink, Layer, Moved, Paint, Point, Scene, Sprite};
use crate::search::Order;

const SIDE: f64 = 400.0;
/// Room for the labels above and to the left, and for a frame on the other sides.
const LABEL_ROOM: f64 = 22.0;
const RIM: f64 = 3.0;
const LABEL_SIZE: f64 = 13.0;
/// The largest letters that a queen can carry, as a fraction of its size.
const LARGEST_NAME: f64 = 0.48;

/// What is on the large board. Every view fills one in, and it draws itself.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardPicture {
    pub naming: Naming,
    pub pieces: Vec<Piece>,
    /// The square of a piece that is only shown being refused.
    pub refused: Option<Square>,
    pub blocked: Vec<Square>,
    /// Empty squares to mark as attacked.
    pub attacked: Vec<Square>,
    /// What removed each of those, where a method keeps domains.
    pub removals: Vec<Removal>,
    /// Pairs of squares to join with a ray of attack.
    pub rays: Vec<(Square, Square)>,
    /// Lines to frame.
    pub lines: Vec<(u8, Ink)>,
    /// A pair of squares that is being compared, and found safe.
    pub sightline: Option<(Square, Square)>,
    /// A number to write on a square, and whether it is among the best.
    pub numbers: Vec<(Square, u16, bool)>,
    /// A count to write at the far end of a line.
    pub line_counts: Vec<(u8, u32)>,
    /// Whether there is room for those counts, even at a moment that has none.
    pub has_margin: bool,
    pub blame: Option<Blame>,
    pub is_solution: bool,
    /// The least size of a text, where the side of the board is 400. A projector needs one.
    pub smallest_text: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub square: Square,
    pub ink: Ink,
    pub is_ghost: bool,
    pub is_pinned: bool,
}

impl Piece {
    pub fn new(square: Square, ink: Ink) -> Self {
        Self { square, ink, is_ghost: false, is_pinned: false }
    }

    pub fn ghost(square: Square, ink: Ink) -> Self {
        Self { is_ghost: true, ..Self::new(square, ink) }
    }
}

impl BoardPicture {
    pub fn new(naming: Naming) -> Self {
        let (pieces, blocked, attacked, rays, lines, numbers, line_counts) = Default::default();
        Self {
            naming,
            pieces,
            blocked,
            attacked,
            removals: Vec::new(),
            rays,
            lines,
            refused: None,
            sightline: None,
            numbers,
            line_counts,
            has_margin: false,
            blame: None,
            is_solution: false,
            smallest_text: 0.0,
        }
    }

    pub fn has_queen(&self, square: Square) -> bool {
        self.pieces.iter().any(|piece| piece.square == square && !piece.is_ghost)
    }

    pub fn grid(&self) -> Grid {
        Grid { n: self.naming.n, corner: Point::new(self.label_room(), self.label_room()), side: SIDE }
    }

    fn label_size(&self) -> f64 {
        LABEL_SIZE.max(self.smallest_text)
    }

    fn label_room(&self) -> f64 {
        LABEL_ROOM + (self.label_size() - LABEL_SIZE) * 1.2
    }

    fn queen_size(&self) -> f64 {
        let cell = self.grid().cell();
        if cell < 30.0 { cell * 1.08 } else { cell * 0.94 }
    }

    /// The least size of a queen's name, as a fraction of its own.
    pub fn smallest_name(&self) -> f64 {
        self.smallest_text / self.queen_size()
    }

    pub fn scene(&self) -> Scene {
        let grid = self.grid();
        let extent = self.label_room() + SIDE + if self.has_margin { self.label_room() } else { RIM };
        let (mut scene, cell) = (Scene::new(extent, extent), grid.cell());
        grid.draw_squares(&mut scene);
        self.draw_labels(&mut scene);
        for &square in &self.blocked {
            scene.draw(Layer::Marks, Paint::fill(Ink::PieceMark)).square(grid.centre(square), cell * 0.8);
        }
        for &(from, to) in &self.rays {
            let paint = Paint::stroke(Ink::PieceAttack, (cell * 0.05).clamp(1.6, 4.0)).dashed(true);
            scene.draw(Layer::Front, paint).line(&[grid.centre(from), grid.centre(to)]);
        }
        if let Some((from, to)) = self.sightline {
            scene
                .draw(Layer::Front, Paint::stroke(Ink::PieceSolution, 2.0))
                .line(&[grid.centre(from), grid.centre(to)]);
        }
        self.draw_attacked(&mut scene);
        self.draw_numbers(&mut scene);
        self.draw_blame(&mut scene);
        for &(line, ink) in &self.lines {
            let corner = grid.centre(self.naming.order.square(line, 0)).moved(-cell / 2.0, -cell / 2.0);
            let (width, height) = if self.naming.order == Order::Rows { (SIDE, cell) } else { (cell, SIDE) };
            scene
                .draw(Layer::Frames, Paint::stroke(ink, (cell * 0.1).min(3.0)))
                .rectangle(corner, width, height);
        }
        if self.is_solution {
            scene.draw(Layer::Frames, Paint::stroke(Ink::Solution, 5.0)).rectangle(grid.corner, SIDE, SIDE);
        }
        self.draw_pieces(&mut scene);
        scene
    }

    fn draw_pieces(&self, scene: &mut Scene) {
        let (grid, cell) = (self.grid(), self.grid().cell());
        for piece in &self.pieces {
            let (centre, line) =
                (grid.centre(piece.square), u32::from(self.naming.order.locate(piece.square).0));
            if piece.is_pinned {
                scene
                    .draw(Layer::Frames, Paint::stroke(Ink::Piece, (cell * 0.03).max(1.0)))
                    .square(centre, cell * 0.9);
            }
            // A line's queen keeps its identity as it moves along it. By hand, a line can hold several.
            let shares_line = scene.sprites.iter().any(|queen| queen.identity == line);
            let identity = if shares_line { grid.n + scene.sprites.len() as u32 } else { line };
            let name = (self.smallest_name() <= LARGEST_NAME).then(|| format!("Q{}", line + 1));
            let queen = queen_sprite(identity, centre, self.queen_size(), piece.ink);
            scene.sprites.push(Sprite { is_ghost: piece.is_ghost, name, ..queen });
        }
    }

    fn draw_numbers(&self, scene: &mut Scene) {
        let (grid, cell) = (self.grid(), self.grid().cell());
        for &(square, number, is_best) in &self.numbers {
            // On a marked square or a queen's, the number moves to the corner.
            let is_taken =
                self.pieces.iter().any(|piece| piece.square == square) || self.attacked.contains(&square);
            let (shift, size) = if is_taken {
                (cell * 0.36, cell * 0.26)
            } else {
                (0.0, (cell * 0.5).min(11.0).max(cell * 0.34))
            };
            let at = grid.centre(square).moved(shift, -shift);
            if is_best {
                scene.draw(Layer::Front, Paint::fill(Ink::PieceSolution)).circle(at, size * 0.85);
            }
            scene
                .write(at, number.to_string(), size, if is_best { Ink::LightSquare } else { Ink::Piece })
                .bold(is_best);
        }
        for &(line, count) in &self.line_counts {
            let across = self.label_room() + (f64::from(line) + 0.5) * cell;
            let along = self.label_room() * 1.55 + SIDE;
            let at = if self.naming.order == Order::Rows {
                Point::new(along, across)
            } else {
                Point::new(across, along)
            };
            scene
                .write(
                    at,
                    count.to_string(),
                    cell.min(self.smallest_text.max(16.0)),
                    if count == 0 { Ink::Attack } else { Ink::Solution },
                )
                .bold(true);
        }
    }

    fn draw_labels(&self, scene: &mut Scene) {
        let grid = self.grid();
        // On a fine board only some lines are labelled, so that the labels stay readable.
        let size = self.label_size();
        let every = ((size + 6.0) / grid.cell()).ceil() as usize;
        let middle = self.label_room() / 2.0;
        for index in (0..grid.n).step_by(every) {
            let centre = grid.centre(Square::new(index, index));
            scene.write(Point::new(centre.x, middle - 1.0), self.naming.column(index), size, Ink::Muted);
            scene.write(Point::new(middle - 1.5, centre.y), self.naming.row(index), size, Ink::Muted);
        }
    }
}
