use crate::board::Square;
use crate::choice::choices;
use crate::search::{Order, Problem};

/// How rows and columns are labelled on the page. Links and scripts are always 1-based.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Labels {
    #[default]
    One,
    Zero,
    /// Files from a; rank 1 is the bottom row.
    Chess,
}

choices!(Labels {
    One => "1" "From 1",
    Zero => "0" "From 0",
    Chess => "chess" "As in chess",
});

/// Names for the parts of one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Naming {
    pub labels: Labels,
    pub n: u32,
    pub order: Order,
}

impl Naming {
    pub fn new(labels: Labels, problem: &Problem) -> Self {
        Self { labels, n: problem.n.into(), order: problem.order }
    }

    pub fn row(self, row: u32) -> String {
        match self.labels {
            Labels::One => row + 1,
            Labels::Zero => row,
            Labels::Chess => self.n - row,
        }
        .to_string()
    }

    pub fn column(self, column: u32) -> String {
        match self.labels {
            Labels::One => (column + 1).to_string(),
            Labels::Zero => column.to_string(),
            Labels::Chess => file(column),
        }
    }

    pub fn square(self, square: Square) -> String {
        let (row, column) = (self.row(square.row), self.column(square.column));
        if self.labels == Labels::Chess { format!("{column}{row}") } else { format!("({row}, {column})") }
    }

    /// `2,3`, where there is no room for brackets.
    pub fn short_square(self, square: Square) -> String {
        let (row, column) = (self.row(square.row), self.column(square.column));
        if self.labels == Labels::Chess { format!("{column}{row}") } else { format!("{row},{column}") }
    }

    /// `row 3`, or `column c`.
    pub fn line(self, line: u8) -> String {
        format!("{} {}", self.order.line_noun(), self.line_label(line))
    }

    pub fn line_label(self, line: u8) -> String {
        if self.order == Order::Rows { self.row(line.into()) } else { self.column(line.into()) }
    }

    /// `Q2 on (2, 4)`.
    pub fn queen_on(self, square: Square) -> String {
        format!("{} on {}", self.queen(square), self.square(square))
    }

    /// The label of a square within its line.
    pub fn offset(self, square: Square) -> String {
        if self.order == Order::Rows { self.column(square.column) } else { self.row(square.row) }
    }

    /// Each line has its own queen: Q1 to QN.
    pub fn queen(self, square: Square) -> String {
        format!("Q{}", self.order.locate(square).0 + 1)
    }

    /// The column of each row's queen, down to the last row that has one: `(2, 4, 1, 3)`, `(–, 1)`.
    pub fn tuple(self, queens: &[Square]) -> String {
        format!("({})", Self { order: Order::Rows, ..self }.entries(queens))
    }

    /// A partial vector: the choice made in each line, as far as the last line that has a queen. Its brackets
    /// keep `⟨1, 3⟩` from being read as the square `(1, 3)`.
    pub fn vector(self, queens: &[Square]) -> String {
        format!("⟨{}⟩", self.entries(queens))
    }

    fn entries(self, queens: &[Square]) -> String {
        // A checked board can have more lines than `Order::locate` counts.
        let line = |queen: Square| if self.order == Order::Rows { queen.row } else { queen.column } as usize;
        let lines = queens.iter().map(|&queen| line(queen) + 1).max().unwrap_or(0);
        let mut offsets = vec!["–".to_owned(); lines];
        for &queen in queens {
            offsets[line(queen)] = self.offset(queen);
        }
        offsets.join(", ")
    }
}

/// a to z, then aa, ab, … as in a spreadsheet.
fn file(column: u32) -> String {
    let mut letters = if column < 26 { String::new() } else { file(column / 26 - 1) };
    letters.push(char::from(b'a' + (column % 26) as u8));
    letters
}
