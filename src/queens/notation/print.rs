//! Solutions in the forms that course programs print.

use std::fmt::Write;

use crate::board::Square;
use crate::choice::choices;

/// The most solutions, or steps, in a list.
pub const LIST_LIMIT: u64 = 100_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Form {
    /// Numbered grids of `Q` and `*`, then the total.
    #[default]
    Numbered,
    /// Grids of `Q` and `.`.
    Dots,
    /// Matrices of 1 and 0.
    Matrix,
    /// The 1-based column of each row's queen.
    Tuples,
}

choices!(Form {
    Numbered => "numbered" "Numbered grids of Q and *",
    Dots => "dots" "Grids of Q and .",
    Matrix => "matrix" "0/1 matrices",
    Tuples => "tuples" "Tuples",
});

impl Form {
    /// Appends one full board, the `number`th of its list.
    fn append(self, text: &mut String, number: u64, queens: &[Square]) {
        let mut columns = vec![0; queens.len()];
        for queen in queens {
            columns[queen.row as usize] = queen.column;
        }
        if number > 1 && self != Self::Tuples {
            text.push('\n');
        }
        match self {
            Self::Numbered => {
                let _ = writeln!(text, "Solution #{number}:");
                grid(text, &columns, 'Q', '*');
            }
            Self::Dots => grid(text, &columns, 'Q', '.'),
            Self::Matrix => grid(text, &columns, '1', '0'),
            Self::Tuples => {
                let labels: Vec<String> = columns.iter().map(|column| (column + 1).to_string()).collect();
                let _ = writeln!(text, "({})", labels.join(", "));
            }
        }
    }

    /// What follows a list of `total` boards.
    fn closing(self, total: u64) -> String {
        match (self, total) {
            (Self::Numbered, 0) => "Total solutions=0\n".to_owned(),
            (Self::Numbered, _) => format!("\nTotal solutions={total}\n"),
            (Self::Dots | Self::Matrix, 0) => "No solution!\n".to_owned(),
            _ => String::new(),
        }
    }
}

fn grid(text: &mut String, columns: &[u32], queen: char, empty: char) {
    for &taken in columns {
        for column in 0..columns.len() as u32 {
            text.push(if column == taken { queen } else { empty });
            text.push(if column as usize + 1 == columns.len() { '\n' } else { ' ' });
        }
    }
}

pub fn print_solutions(form: Form, solutions: impl IntoIterator<Item = Vec<Square>>) -> String {
    let (mut text, mut total) = (String::new(), 0);
    for queens in solutions {
        total += 1;
        form.append(&mut text, total, &queens);
    }
    text + &form.closing(total)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn print(form: Form, boards: &[[u32; 4]]) -> String {
        let queens =
            |columns: &[u32; 4]| (0..).zip(columns).map(|(row, &column)| Square::new(row, column)).collect();
        print_solutions(form, boards.iter().map(queens))
    }

    #[test]
    fn each_form_prints_as_course_programs_do() {
        let both = [[1, 3, 0, 2], [2, 0, 3, 1]];
        assert_eq!(print(Form::Tuples, &both), "(2, 4, 1, 3)\n(3, 1, 4, 2)\n");
        assert_eq!(print(Form::Matrix, &both[1..]), "0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n");
        assert_eq!(print(Form::Dots, &both[..1]), ". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
        let numbered = print(Form::Numbered, &both);
        assert!(numbered.starts_with("Solution #1:\n* Q * *\n"));
        assert!(
            numbered.ends_with("\nSolution #2:\n* * Q *\nQ * * *\n* * * Q\n* Q * *\n\nTotal solutions=2\n")
        );
    }

    #[test]
    fn an_empty_list_says_so() {
        assert_eq!(print(Form::Matrix, &[]), "No solution!\n");
        assert_eq!(print(Form::Numbered, &[]), "Total solutions=0\n");
    }
}
