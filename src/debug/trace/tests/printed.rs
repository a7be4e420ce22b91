//! Any search, printed in any shape, replays as itself.

use std::fmt::Write;

use proptest::prelude::*;

use super::{Event, Square};
use crate::debug::examination::{Examination, Examined};
use crate::debug::replay::Ending;
use crate::debug::weighing::Scope;
use crate::search::Order;
use crate::testing::{any_choice, seeded};

#[derive(Clone, Debug)]
pub struct Program {
    pub n: u8,
    pub order: Order,
    /// The order in which it tries the squares of a line.
    pub offsets: Vec<u8>,
    pub stops: bool,
    pub base: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// A line for a try, a refusal, a placement and a lift, where `R` and `C` are the row and the column.
    Lines([&'static str; 4]),
    Vectors {
        has_lifts: bool,
    },
    Bare,
    Padded {
        empty: i32,
        has_lifts: bool,
    },
    Stale,
    Squares,
    Grids {
        cells: [&'static str; 2],
        has_lifts: bool,
    },
}

pub const SHAPES: [Shape; 23] = [
    Shape::Lines(["", "", "place (R, C)", ""]),
    Shape::Lines(["", "", "R C", ""]),
    Shape::Lines(["check R C", "", "place R C", ""]),
    Shape::Lines(["", "", "Step 7: put queen at [R][C]", "Step 8: take queen off [R][C]"]),
    Shape::Lines(["Trying to place a queen at (R,C)", "  not safe", "  OK", "Backtracking..."]),
    Shape::Lines(["", "row=R col=C safe=False", "row=R col=C safe=True", ""]),
    Shape::Lines(["", "Can't place at column C, row R", "Placed at column C, row R", "Undo column C, row R"]),
    Shape::Lines(["try (R, C)", "conflict", "", "remove (R, C)"]),
    Shape::Lines(["", "(R, C) is attacked", "(R, C) is not attacked", ""]),
    Shape::Lines(["", "", "pongo reina en (R, C)", "quito reina de (R, C)"]),
    Shape::Lines(["", "", "+ (R, C)", "- (R, C)"]),
    Shape::Lines(["", "", "board[R][C] = 1", ""]),
    Shape::Vectors { has_lifts: false },
    Shape::Vectors { has_lifts: true },
    Shape::Bare,
    Shape::Padded { empty: -1, has_lifts: false },
    Shape::Padded { empty: -1, has_lifts: true },
    Shape::Padded { empty: 0, has_lifts: false },
    Shape::Stale,
    Shape::Squares,
    Shape::Grids { cells: [". ", "Q "], has_lifts: false },
    Shape::Grids { cells: ["0 ", "1 "], has_lifts: true },
    Shape::Grids { cells: ["-", "Q"], has_lifts: true },
];

impl Program {
    /// Each step, with the offsets of the queens up to its square.
    pub fn run(&self) -> Vec<(Event, Vec<u8>)> {
        let mut steps = Vec::new();
        self.solve(&[], &mut steps);
        steps
    }

    fn solve(&self, queens: &[u8], steps: &mut Vec<(Event, Vec<u8>)>) -> bool {
        if queens.len() == usize::from(self.n) {
            return self.stops;
        }
        for &offset in &self.offsets {
            let next = [queens, &[offset]].concat();
            let attacks = |(gap, queen): (u8, &u8)| [0, gap].contains(&queen.abs_diff(offset));
            if (1..).zip(queens.iter().rev()).any(attacks) {
                steps.push((Event::Reject, next));
                continue;
            }
            steps.push((Event::Place, next.clone()));
            if self.solve(&next, steps) {
                return true;
            }
            steps.push((Event::Backtrack, next));
        }
        false
    }

    pub fn square(&self, path: &[u8]) -> Square {
        self.order.square(path.len() as u8 - 1, path[path.len() - 1])
    }

    pub fn print(&self, shape: Shape, is_indented: bool, shows_solutions: bool) -> String {
        let n = usize::from(self.n);
        let (mut text, mut array) = (format!("Solving the {n}-queens problem\n"), vec![0; n]);
        for (event, path) in self.run() {
            let standing = &path[..path.len() - usize::from(event != Event::Place)];
            let mut entries: Vec<i32> = standing.iter().map(|offset| (offset + self.base).into()).collect();
            let shows = |has_lifts| event == Event::Place || (has_lifts && event == Event::Backtrack);
            let solution = format!("Solution found: {entries:?}\n");
            let printed = match shape {
                Shape::Lines([tried, refused, placed, lifted]) => {
                    let lines = match event {
                        Event::Place => [tried, placed],
                        Event::Reject => [tried, refused],
                        _ => ["", lifted],
                    };
                    let Square { row, column } = self.square(&path);
                    let number = |index: u32| (index + u32::from(self.base)).to_string();
                    let lines = lines.join("\n").replace("Can", "can");
                    lines.replace('R', &number(row)).replace('C', &number(column)).trim().to_owned()
                }
                Shape::Vectors { has_lifts } if shows(has_lifts) => format!("queens = {entries:?}"),
                Shape::Bare if shows(false) => format!("{entries:?}").replace(['[', ',', ']'], ""),
                Shape::Padded { empty, has_lifts } if shows(has_lifts) => {
                    entries.resize(n, empty);
                    format!("{entries:?}")
                }
                Shape::Stale if shows(false) => {
                    array[..entries.len()].copy_from_slice(&entries);
                    format!("{array:?}")
                }
                Shape::Squares if shows(false) => {
                    format!("{:?}", (self.base..).zip(entries).collect::<Vec<_>>())
                }
                Shape::Grids { cells, has_lifts } if shows(has_lifts) => self.grid(standing, cells),
                _ => String::new(),
            };
            for line in printed.lines() {
                let indent = if is_indented { 2 * standing.len() } else { 0 };
                writeln!(text, "{:indent$}{line}", "").unwrap();
            }
            if shows_solutions && standing.len() == n {
                text += &solution;
                if matches!(shape, Shape::Lines(_) | Shape::Vectors { .. } | Shape::Grids { .. }) {
                    text += &self.grid(
                        standing,
                        if let Shape::Grids { cells, .. } = shape { cells } else { ["0 ", "1 "] },
                    );
                }
            }
        }
        text
    }

    fn grid(&self, standing: &[u8], cells: [&str; 2]) -> String {
        let queens: Vec<_> = (1..=standing.len()).map(|depth| self.square(&standing[..depth])).collect();
        let cell = |row, column| cells[usize::from(queens.contains(&Square::new(row, column)))];
        let row = |row| (0..self.n.into()).map(|column| cell(row, column)).collect::<String>() + "\n";
        (0..self.n.into()).map(row).collect::<String>() + "\n"
    }
}

pub fn any_program() -> impl Strategy<Value = Program> {
    let offsets = (4..=7_u8).prop_flat_map(|n| {
        let rising: Vec<u8> = (0..n).collect();
        prop_oneof![Just(rising.clone()), Just(rising).prop_shuffle()]
    });
    (offsets, any_choice::<Order>(), any::<bool>(), 0..=1_u8).prop_map(|(offsets, order, stops, base)| {
        Program { n: offsets.len() as u8, order, offsets, stops, base }
    })
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn any_search_replays_as_itself(
        mut program in any_program(),
        shape in prop::sample::select(&SHAPES[..]),
        is_indented: bool,
        shows_solutions: bool,
    ) {
        // A vector does not say whether it holds rows or columns.
        if !matches!(shape, Shape::Lines(_) | Shape::Grids { .. }) {
            program.order = Order::Rows;
        }
        let text = program.print(shape, is_indented, shows_solutions);
        let replay = Examination::new(&*text, Scope::Trace).answer();
        let Examined::Trace(replay) = replay else { return Err(TestCaseError::fail(format!("{replay:?}\n{text:.600}"))) };

        let has_refusals = matches!(shape, Shape::Lines([tried, refused, ..]) if tried.len() + refused.len() > 0);
        let run = program.run().into_iter().filter(|(event, _)| has_refusals || *event != Event::Reject);
        let run: Vec<_> = run.map(|(event, path)| (event, program.square(&path))).collect();
        let steps: Vec<_> = replay.trace.steps.iter().map(|step| (step.event, step.square)).collect();
        prop_assert!(steps == run, "{}\n{text:.600}", replay.reading.words);
        let ending = if program.stops { Ending::AtSolution } else { Ending::Complete };
        let read = (replay.trace.n, replay.trace.order, replay.assessment.fault, replay.assessment.ending);
        prop_assert_eq!(read, (program.n, program.order, None, ending));
    }
}
