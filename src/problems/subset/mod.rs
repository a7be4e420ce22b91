//! Subset sum. Each level takes the next number or leaves it out.

mod numbers;
mod picture;

use serde::{Deserialize, Serialize};

pub use numbers::{LARGEST_TARGET, NumberSet, read_numbers};

use super::problem::{PartialSolution, SmallProblem};
use crate::bits::BitSet;
use crate::scene::Scene;
use crate::tree::{Faces, FigureStyle, Numbering, RejectionStyle};

/// The books take a number first, and so this choice comes before "without".
const WITH: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SubsetSum {
    pub numbers: NumberSet,
    pub target: u32,
}

impl SubsetSum {
    fn taken(&self, path: &[u8]) -> impl Iterator<Item = u32> {
        self.numbers.iter().zip(path).filter(|(_, choice)| **choice == WITH).map(|(&number, _)| number)
    }

    /// The sum of the numbers that are taken, and that of the numbers still to come.
    fn sums(&self, path: &[u8]) -> (u32, u32) {
        (self.taken(path).sum(), self.numbers[path.len()..].iter().sum())
    }
}

impl SmallProblem for SubsetSum {
    fn height(&self) -> usize {
        self.numbers.len()
    }

    fn choices(&self, _: &[u8]) -> BitSet {
        BitSet::below(2)
    }

    fn is_promising(&self, path: &[u8]) -> bool {
        let ((sum, rest), next) = (self.sums(path), self.numbers.get(path.len()));
        sum == self.target || next.is_some_and(|next| (sum + next..=sum + rest).contains(&self.target))
    }

    fn is_solution(&self, path: &[u8]) -> bool {
        self.taken(path).sum::<u32>() == self.target
    }

    fn summary(&self) -> String {
        format!("{} to {}", self.numbers, self.target)
    }

    fn task(&self) -> String {
        format!("Which of the sorted numbers {} add up to {}?", self.numbers, self.target)
    }

    fn method(&self) -> [&'static str; 2] {
        [
            "Each level decides one number: first with it (1), then without it (0).",
            "Reject a node that is not a solution if sum + next number > target, or sum + rest < target.",
        ]
    }

    fn cost(&self) -> &'static str {
        "This is a subset tree. With n numbers it has 2ⁿ leaves before pruning, so the time is O(2ⁿ) nodes at worst."
    }

    fn value(&self, choice: u8) -> String {
        u8::from(choice == WITH).to_string()
    }

    fn level_names(&self, depth: usize) -> Vec<String> {
        let number = self.numbers[depth - 1];
        vec![format!("take {number}?"), format!("{number}?"), number.to_string()]
    }

    fn choice_name(&self, depth: usize, choice: u8) -> String {
        format!("{} {}", if choice == WITH { "with" } else { "without" }, self.numbers[depth - 1])
    }

    fn solution(&self, path: &[u8]) -> String {
        NumberSet::sorted(self.taken(path).collect()).to_string()
    }

    fn why_kept(&self, path: &[u8]) -> String {
        match self.sums(path) {
            (sum, _) if sum == self.target => format!("the sum is {sum}"),
            (sum, rest) => format!("the sum is {sum}, and {sum} + {rest} is enough for {}", self.target),
        }
    }

    fn why_rejected(&self, path: &[u8]) -> String {
        let ((sum, rest), target) = (self.sums(path), self.target);
        match self.numbers.get(path.len()) {
            _ if sum > target => format!("{sum} is more than {target}"),
            None => format!("{sum} is less than {target}, and no number is left"),
            Some(_) if sum + rest < target => {
                format!("{sum} + {rest} is less than {target}, even with all the rest")
            }
            Some(next) => format!("{sum} + {next} is more than {target}, and no smaller number is left"),
        }
    }

    fn why_no_solution(&self, path: &[u8]) -> String {
        format!("the sum is {}, and not {}", self.sums(path).0, self.target)
    }

    fn face(&self, faces: Faces, path: &[u8]) -> Option<String> {
        let (sum, rest) = self.sums(path);
        match faces {
            Faces::Miniatures => Some(sum.to_string()),
            // Horowitz and Sahni's s, k and r.
            Faces::Pairs => Some(format!("{sum}, {}, {rest}", path.len() + 1)),
            _ => None,
        }
    }

    fn face_digits(&self) -> usize {
        self.target.to_string().len()
    }

    fn edge(&self, depth: usize, choice: u8) -> Option<String> {
        Some(self.choice_name(depth, choice))
    }

    /// Every book writes the sum in a rejected node too, and labels the edges.
    fn figure_style(&self, asked: FigureStyle) -> FigureStyle {
        let (faces, numbering) = match (asked.faces, asked.numbering, asked.rejection) {
            (Faces::Numbers, Numbering::Unpruned, _) => (Faces::Pairs, Numbering::None),
            (Faces::Pairs, numbering, RejectionStyle::Crossed) => (Faces::Miniatures, numbering),
            (faces, numbering, _) => (faces, numbering),
        };
        let rejection = if asked.rejection.draws_nodes() { asked.rejection } else { RejectionStyle::Crossed };
        FigureStyle { faces, numbering, rejection, edges: true }
    }

    fn picture(&self, partial: PartialSolution) -> Scene {
        picture::draw(self, partial)
    }

    fn listings(&self) -> [&'static str; 2] {
        [include_str!("subset.txt"), include_str!("subset.py")]
    }

    fn python_data(&self) -> String {
        format!("NUMBERS = {:?}  # sorted\nTARGET = {}", &self.numbers[..], self.target)
    }

    fn variables(&self, path: &[u8]) -> Vec<(&'static str, String)> {
        let ((sum, rest), taken) = (self.sums(path), self.taken(path).collect::<Vec<_>>());
        vec![("chosen", format!("{taken:?}")), ("total", sum.to_string()), ("rest", rest.to_string())]
    }
}
