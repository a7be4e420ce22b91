//! The answer: a trace, how it was read, and what to say of it.

use serde::{Deserialize, Serialize};

use crate::debug::check::Reading;
use crate::debug::replay::{Ending, Fault, FaultKind, Trace};
use crate::prose::pluralize;
use crate::queens::code::Language;
use crate::search::Event;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Replay {
    pub trace: Trace,
    /// Its axis says whether rows or columns are filled.
    pub reading: Reading,
    pub fault: Option<Fault>,
    pub ending: Ending,
}

impl Replay {
    pub fn verdict(&self) -> String {
        if let Some(fault) = self.fault {
            return self.blame(fault);
        }
        let solutions = pluralize(self.trace.full_boards() as u64, "solution");
        let noun = self.trace.order.line_noun();
        match self.ending {
            Ending::Complete => format!("The search is correct and complete, and finds {solutions}."),
            Ending::Halved => format!(
                "The search is correct for half of the first {noun}, and finds {solutions}. \
                 The other half would give their mirror images."
            ),
            Ending::FirstSolution => "The search is correct, and stops at its first solution.".to_owned(),
            Ending::Unfinished => format!(
                "The text stops in mid-search, after {solutions}. There is no fault so far, \
                 but either the text is cut short or the program ended early."
            ),
        }
    }

    fn blame(&self, Fault { kind, square, step }: Fault) -> String {
        let Trace { order, ref steps, .. } = self.trace;
        let last = steps[..step].last();
        let line = last.map_or(1, |last| last.line);
        match kind {
            FaultKind::Attacked => {
                let mut queens = Vec::new();
                for earlier in steps[..step - 1].iter().filter(|earlier| earlier.event == Event::Place) {
                    queens.truncate(order.locate(earlier.square).0.into());
                    queens.push(earlier.square);
                }
                queens.truncate(order.locate(square).0.into());
                let attack = square.attacker(&queens).map(|(queen, along)| {
                    format!(", which Q{} attacks along a {along}", order.locate(queen).0 + 1)
                });
                format!("Line {line} puts a queen on {square}{}.", attack.unwrap_or_default())
            }
            FaultKind::Repeated => {
                format!("Line {line} puts a queen on {square} again, after the same earlier queens.")
            }
            FaultKind::Skipped if last.is_some_and(|last| last.square == square) => {
                format!("{square} is safe, but line {line} tries it and puts no queen there.")
            }
            FaultKind::Skipped if step == steps.len() => {
                format!("{square} is safe, but was never tried, unless the text is cut short.")
            }
            FaultKind::Skipped => format!("{square} is safe, but was never tried."),
        }
    }
}

/// The line to add where a program places a queen, with the names of our listings.
pub fn print_line(language: Language) -> &'static str {
    match language {
        Language::Pseudo => r#"print "place", row, col"#,
        Language::Place => r#"print "place", k, i"#,
        Language::C => r#"printf("place (%d, %d)\n", row, col);"#,
        Language::Cpp => r#"std::cout << "place (" << row << ", " << col << ")\n";"#,
        Language::Java => r#"System.out.println("place (" + row + ", " + col + ")");"#,
        Language::CSharp => r#"Console.WriteLine($"place ({row}, {col})");"#,
        Language::JavaScript => "console.log(`place (${row}, ${col})`);",
        Language::Python => r#"print(f"place ({row}, {col})")"#,
        Language::Rust => r#"println!("place ({row}, {col})");"#,
    }
}
