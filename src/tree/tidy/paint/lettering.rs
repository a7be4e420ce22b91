//! Finds each label a free place, the most important first, and breaks the edges that pass under one.

use crate::scene::{Layer, Moved, Paint, Point, Rect, Scene, Text, crossing};

/// The side of a cell of the index, in pixels.
const CELL: f64 = 64.0;
/// The room between a label and the ends of an edge that it interrupts.
const CLEARANCE: f64 = 1.0;

/// Where there is not room for all labels, the earlier kinds get it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    /// It stands inside its node.
    Face,
    Rejection,
    Solution,
    Number,
    FinePrint,
    Edge,
}

pub struct Lettering {
    pane: Rect,
    /// Each label in the forms and places that it could take, the best first.
    labels: Vec<(Priority, Vec<Text>)>,
    edges: Vec<(Layer, Paint, Vec<Point>)>,
    bodies: Index<()>,
}

impl Lettering {
    pub fn new(pane: Rect) -> Self {
        Self { pane, labels: Vec::new(), edges: Vec::new(), bodies: Index::new(pane) }
    }

    pub fn label(&mut self, priority: Priority, choices: impl Into<Vec<Text>>) {
        self.labels.push((priority, choices.into()));
    }

    pub fn edge(&mut self, layer: Layer, paint: Paint, points: &[Point]) {
        self.edges.push((layer, paint, points.to_vec()));
    }

    /// Keeps labels off a node's mark.
    pub fn reserve(&mut self, bounds: Rect) {
        self.bodies.insert(bounds, ());
    }

    /// The same text, moved no more than it takes to be inside the pane.
    pub fn nudged_inside(&self, text: Text) -> Text {
        let (bounds, pane) = (text.bounds(), self.pane.inflate(-0.5, -0.5));
        let right = (pane.x0 - bounds.x0).max(0.0) + (pane.x1 - bounds.x1).min(0.0);
        Text { at: text.at.moved(right, (pane.y1 - bounds.y1).min(0.0)), ..text }
    }

    /// Draws the edges and the labels. A label that has no free place is left out.
    pub fn finish(mut self, scene: &mut Scene) {
        let mut segments = Index::new(self.pane);
        for ends in self.edges.iter().flat_map(|edge| edge.2.windows(2)) {
            segments.insert(Rect::from_points(ends[0], ends[1]), (ends[0], ends[1]));
        }
        let mut taken = Index::new(self.pane);
        tiny_sort::stable::sort_by_key(&mut self.labels, |label| label.0);
        for (priority, mut choices) in self.labels {
            choices.retain(|text| {
                let bounds = text.bounds();
                !text.words.is_empty()
                    && self.pane.contains_rect(bounds)
                    && taken.near(bounds.inflate(0.5, 0.5)).next().is_none()
                    && (priority == Priority::Face || self.bodies.near(bounds).next().is_none())
            });
            // An edge's label belongs on its edge.
            let allowed = usize::from(priority == Priority::Edge);
            let breaks_an_edge = |text: &Text| {
                let bounds = text.bounds();
                let mut crossed =
                    segments.near(bounds).filter(|(_, (a, b))| crossing(bounds, *a, *b).is_some());
                crossed.nth(allowed).is_some()
            };
            if let Some(text) = choices.into_iter().min_by_key(breaks_an_edge) {
                taken.insert(text.bounds(), ());
                scene.texts.push(text);
            }
        }
        for (layer, paint, points) in self.edges {
            for piece in pieces(&points, &taken) {
                scene.draw(layer, paint).line(&piece);
            }
        }
    }
}

/// What is left of a line outside the labels.
fn pieces(points: &[Point], labels: &Index<()>) -> Vec<Vec<Point>> {
    let (mut pieces, mut piece) = (Vec::new(), Vec::new());
    for ends in points.windows(2) {
        let (from, to) = (ends[0], ends[1]);
        let along = |part: f64| from.lerp(to, part);
        let near = labels.near(Rect::from_points(from, to).inflate(CLEARANCE, CLEARANCE));
        let mut gaps: Vec<(f64, f64)> =
            near.filter_map(|(label, ())| crossing(label.inflate(CLEARANCE, CLEARANCE), from, to)).collect();
        tiny_sort::stable::sort_by(&mut gaps, |one, other| one.0.total_cmp(&other.0));
        let mut reached = 0.0_f64;
        for (enters, leaves) in gaps.into_iter().chain([(1.0, 1.0)]) {
            if enters > reached {
                if piece.is_empty() {
                    piece.push(along(reached));
                }
                piece.push(along(enters));
            }
            if leaves > enters && !piece.is_empty() {
                pieces.push(std::mem::take(&mut piece));
            }
            reached = reached.max(leaves);
        }
    }
    pieces.extend((!piece.is_empty()).then_some(piece));
    pieces
}

/// Boxes, filed under each cell of a grid that they touch, so that a label is compared with few of them.
struct Index<T> {
    columns: usize,
    rows: usize,
    cells: Vec<Vec<(Rect, T)>>,
}

impl<T: Copy> Index<T> {
    fn new(pane: Rect) -> Self {
        let (columns, rows) = ((pane.x1 / CELL) as usize + 1, (pane.y1 / CELL) as usize + 1);
        Self { columns, rows, cells: vec![Vec::new(); columns * rows] }
    }

    /// What lies outside the grid goes to its outermost cells.
    fn cell(&self, x: f64, y: f64) -> (usize, usize) {
        (((x / CELL) as usize).min(self.columns - 1), ((y / CELL) as usize).min(self.rows - 1))
    }

    fn cells_under(&self, bounds: Rect) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let (first, last) = (self.cell(bounds.x0, bounds.y0), self.cell(bounds.x1, bounds.y1));
        (first.1..=last.1).flat_map(move |row| (first.0..=last.0).map(move |column| (column, row)))
    }

    fn insert(&mut self, bounds: Rect, value: T) {
        for (column, row) in self.cells_under(bounds) {
            self.cells[row * self.columns + column].push((bounds, value));
        }
    }

    /// Each box that overlaps `bounds`, once: from the cell in which their overlap starts.
    fn near(&self, bounds: Rect) -> impl Iterator<Item = &(Rect, T)> {
        self.cells_under(bounds).flat_map(move |(column, row)| {
            self.cells[row * self.columns + column].iter().filter(move |(other, _)| {
                other.overlaps(bounds)
                    && self.cell(other.x0.max(bounds.x0), other.y0.max(bounds.y0)) == (column, row)
            })
        })
    }
}
