//! What a student can do next, when their text is not a search that the page can judge.

use super::recognition::CrashCause;
use crate::queens::code::Language;

pub const WHERE_TO_PRINT: &str = "Find the line that puts a queen on the board, just before the function calls itself. \
    Add this line after it. Write your own names for the row and the column in place of ROW and COL.";

pub const THEN_PASTE: &str =
    "Also print “N = 6” at the start, with your own N. Run the program, and paste what it prints here.";

pub const NO_SOLUTION: &str = "Every board from N = 4 up has a solution, and only N = 2 and N = 3 have none. \
    The usual cause is a queen that is never removed when the search goes back. A trace shows where it happens.";

/// The line to add where a program places a queen.
pub fn print_line(language: Language) -> &'static str {
    match language {
        Language::Pseudo | Language::Place => r#"print "place", ROW, COL"#,
        Language::C => r#"printf("place (%d, %d)\n", ROW, COL);"#,
        Language::Cpp => r#"std::cout << "place (" << ROW << ", " << COL << ")\n";"#,
        Language::Java => r#"System.out.println("place (" + ROW + ", " + COL + ")");"#,
        Language::CSharp => r#"Console.WriteLine($"place ({ROW}, {COL})");"#,
        Language::JavaScript => "console.log(`place (${ROW}, ${COL})`);",
        Language::Python => r#"print(f"place ({ROW}, {COL})")"#,
        Language::Rust => r#"println!("place ({}, {})", ROW, COL);"#,
    }
}

impl CrashCause {
    pub fn advice(self) -> &'static str {
        match self {
            Self::OutOfRange => {
                "The program uses a square outside the board. Check that the search stops when all N queens are \
                 placed, and that each loop over a diagonal stops at the edge."
            }
            Self::EndlessRecursion => {
                "The function calls itself without end. Check that each call moves on to the next row, and that \
                 the search stops when all N queens are placed."
            }
            Self::BadMemory => {
                "The program uses a square outside the board, or calls itself without end. Check that the search \
                 stops when all N queens are placed, and that each loop over a diagonal stops at the edge."
            }
            Self::NotCompiled => {
                "The program did not start. Correct the line that the message names, and run it again."
            }
            Self::Other => "Look at the line of your program that the message names.",
        }
    }
}
