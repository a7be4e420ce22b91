//! The words and the little boards of a tree of queens.

use std::rc::Rc;
use std::sync::Arc;

use crate::board::Square;
use crate::prose::subscript;
use crate::queens::narration::explain_rejection;
use crate::queens::notation::{Labels, Naming};
use crate::queens::picture::Grid;
use crate::scene::{Ink, Point, Scene};
use crate::search::{LineChoice, Order, Space};
use crate::tree::{Label, NodeKind, Now, Origin, Outline, Status, TreeSize, Vocabulary};

pub struct BoardVocabulary {
    naming: Naming,
    boards: BoardSource,
}

enum BoardSource {
    /// Each level adds one queen to the pinned ones. `lines` is empty where the line differs from node to node.
    Searched { space: Arc<Space>, lines: Vec<u8> },
    /// A level may add several queens, so each node's board is listed.
    Listed(Vec<Vec<Square>>),
}

/// A label holds a square in its two low bytes. Above them, a listed board has its index.
pub fn label_of(square: Square) -> Label {
    Label(square.row << 8 | square.column)
}

pub(super) fn label_of_listed(index: usize, newest: Square) -> Label {
    Label((index as u32) << 16 | label_of(newest).0)
}

pub fn square_of(Label(label): Label) -> Square {
    Square::new(label >> 8 & 0xff, label & 0xff)
}

impl BoardVocabulary {
    /// The outline of a search's tree, with no moment and no size.
    pub fn outline(space: &Arc<Space>, labels: Labels) -> Outline {
        let is_fixed = space.method.line_choice == LineChoice::Next;
        let lines = space.empty_lines(space.root.position).iter().filter(|_| is_fixed).collect();
        let boards = BoardSource::Searched { space: space.clone(), lines };
        Self { naming: Naming::new(labels, &space.problem), boards }.into_outline(space.height(&space.root))
    }

    pub(super) fn listed_outline(boards: Vec<Vec<Square>>, naming: Naming, height: usize) -> Outline {
        Self { naming, boards: BoardSource::Listed(boards) }.into_outline(height)
    }

    fn into_outline(self, height: usize) -> Outline {
        Outline {
            origin: Origin::Search,
            height,
            branching: self.naming.n as u8,
            size: TreeSize::Unknown,
            now: Now::default(),
            foreseen: Status::USUAL.into(),
            vocabulary: Rc::new(self),
        }
    }

    fn queens(&self, labels: &[Label]) -> Vec<Square> {
        match &self.boards {
            BoardSource::Searched { space, .. } => {
                space.problem.pinned.iter().copied().chain(labels.iter().copied().map(square_of)).collect()
            }
            BoardSource::Listed(boards) => {
                labels.last().map(|label| boards[label.0 as usize >> 16].clone()).unwrap_or_default()
            }
        }
    }

    fn lines(&self) -> &[u8] {
        if let BoardSource::Searched { lines, .. } = &self.boards { lines } else { &[] }
    }
}

impl Vocabulary for BoardVocabulary {
    fn level_names(&self, depth: usize) -> Vec<String> {
        let Some(&line) = self.lines().get(depth - 1) else {
            return vec![format!("depth {depth}"), depth.to_string()];
        };
        let (label, noun) =
            (self.naming.line_label(line), if self.naming.order == Order::Rows { "row" } else { "col" });
        vec![self.naming.line(line), format!("{noun} {label}"), label]
    }

    fn has_named_levels(&self) -> bool {
        !self.lines().is_empty()
    }

    fn value_digits(&self) -> u8 {
        if self.naming.n < 10 { 1 } else { 2 }
    }

    fn value(&self, label: Label) -> String {
        self.naming.offset(square_of(label))
    }

    fn pair(&self, label: Label) -> String {
        self.naming.short_square(square_of(label))
    }

    fn edge(&self, label: Label) -> String {
        let (line, _) = self.naming.order.locate(square_of(label));
        format!("x{}={}", subscript(u32::from(line) + 1), self.value(label))
    }

    fn vector(&self, labels: &[Label]) -> String {
        self.naming.vector(&self.queens(labels))
    }

    fn solution(&self, labels: &[Label]) -> String {
        self.naming.tuple(&self.queens(labels))
    }

    fn name(&self, label: Label) -> String {
        self.naming.queen_on(square_of(label))
    }

    fn reason(&self, labels: &[Label], kind: NodeKind) -> Option<String> {
        let queens = self.queens(labels);
        match (&self.boards, kind) {
            (BoardSource::Searched { space, .. }, NodeKind::Rejected) => {
                let (&square, earlier) = queens.split_last()?;
                Some(format!("Rejected: {}", explain_rejection(space.refusal(earlier, square)?, self.naming)))
            }
            (BoardSource::Listed(_), NodeKind::Rejected) => {
                Some("Some of its queens attack each other.".to_owned())
            }
            _ => (queens.len() == self.naming.n as usize).then(|| "A full board with attacks.".to_owned()),
        }
    }

    fn miniature_cells(&self) -> Option<u32> {
        Some(self.naming.n)
    }

    fn draw_miniature(&self, scene: &mut Scene, labels: &[Label], centre: Point, side: f64) {
        Grid::centred(self.naming.n, centre, side).draw_small(scene, &self.queens(labels));
    }

    fn miniature_table(&self, labels: &[Label]) -> Vec<Vec<(Ink, bool)>> {
        let (queens, n) = (self.queens(labels), self.naming.n);
        let cell = |row: u32, column: u32| {
            let ink = if (row + column).is_multiple_of(2) { Ink::LightSquare } else { Ink::DarkSquare };
            (ink, queens.contains(&Square::new(row, column)))
        };
        (0..n).map(|row| (0..n).map(|column| cell(row, column)).collect()).collect()
    }
}
