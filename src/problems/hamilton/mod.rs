//! Hamiltonian cycles. The root is the first vertex, and each level adds the next one of the path.

mod picture;

use serde::{Deserialize, Serialize};

use super::graph::Graph;
use super::problem::{PartialSolution, SmallProblem};
use crate::bits::BitSet;
use crate::prose::subscript;
use crate::scene::Scene;
use crate::tree::Faces;

const START: u8 = 0;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HamiltonianCycle {
    pub graph: Graph,
}

fn end_of(path: &[u8]) -> u8 {
    path.last().copied().unwrap_or(START)
}

/// The two ends of the newest edge.
fn last_move(path: &[u8]) -> (u8, u8) {
    (end_of(&path[..path.len().saturating_sub(1)]), end_of(path))
}

impl HamiltonianCycle {
    fn names(&self, path: &[u8]) -> Vec<&str> {
        [START].iter().chain(path).map(|&vertex| self.graph.name(vertex)).collect()
    }

    fn joining(&self, how_many: &str, (from, to): (u8, u8)) -> String {
        format!("{how_many} edge joins {} to {}", self.graph.name(from), self.graph.name(to))
    }
}

impl SmallProblem for HamiltonianCycle {
    fn height(&self) -> usize {
        usize::from(self.graph.order()) - 1
    }

    fn choices(&self, path: &[u8]) -> BitSet {
        BitSet::below(self.graph.order()).without(START) - path.iter().copied().collect()
    }

    fn is_promising(&self, path: &[u8]) -> bool {
        let (from, to) = last_move(path);
        self.graph.joins(from, to)
    }

    fn is_solution(&self, path: &[u8]) -> bool {
        // With two vertices, the way back would be the same edge again.
        self.height() > 1 && path.len() == self.height() && self.graph.joins(end_of(path), START)
    }

    fn summary(&self) -> String {
        self.graph.size_in_words()
    }

    fn task(&self) -> String {
        format!("Go from vertex {} through every other vertex once, and back.", self.graph.name(START))
    }

    fn method(&self) -> [&'static str; 2] {
        [
            "Each level adds one vertex to the path, and tries in order those that are not on it.",
            "Reject a vertex if no edge leads to it.",
        ]
    }

    fn cost(&self) -> &'static str {
        "This is a permutation tree. With n vertices it has (n − 1)! leaves before pruning, so the time is O(n!) at \
         worst. Each cycle is in the tree twice, once in each direction."
    }

    fn value(&self, vertex: u8) -> String {
        self.graph.name(vertex).to_owned()
    }

    fn has_named_values(&self) -> bool {
        true
    }

    fn level_names(&self, depth: usize) -> Vec<String> {
        vec![format!("stop {}", depth + 1), (depth + 1).to_string()]
    }

    fn choice_name(&self, _: usize, vertex: u8) -> String {
        format!("go to {}", self.graph.name(vertex))
    }

    fn solution(&self, path: &[u8]) -> String {
        self.names(&[path, &[START]].concat()).join("-")
    }

    fn why_kept(&self, path: &[u8]) -> String {
        let back = if self.is_solution(path) { ", and one leads back" } else { "" };
        self.joining("an", last_move(path)) + back
    }

    fn why_rejected(&self, path: &[u8]) -> String {
        self.joining("no", last_move(path))
    }

    fn why_no_solution(&self, path: &[u8]) -> String {
        match self.choices(path).lowest() {
            Some(vertex) => format!("vertex {} is not on the path yet", self.graph.name(vertex)),
            None if self.height() < 2 => "a cycle needs at least 3 vertices".to_owned(),
            None if self.is_solution(path) => "the path uses an edge that the graph does not have".to_owned(),
            None => self.joining("no", (end_of(path), START)),
        }
    }

    fn face(&self, faces: Faces, path: &[u8]) -> Option<String> {
        (faces != Faces::Numbers).then(|| self.value(end_of(path)))
    }

    /// x₁ is the first vertex, at the root.
    fn edge(&self, depth: usize, vertex: u8) -> Option<String> {
        Some(format!("x{}={}", subscript(depth as u32 + 1), self.graph.name(vertex)))
    }

    fn picture(&self, partial: PartialSolution) -> Scene {
        picture::draw(self, partial)
    }

    fn listings(&self) -> [&'static str; 2] {
        [include_str!("hamilton.txt"), include_str!("hamilton.py")]
    }

    fn python_data(&self) -> String {
        self.graph.python_data()
    }

    fn variables(&self, path: &[u8]) -> Vec<(&'static str, String)> {
        vec![("path", format!("[{}]", self.names(path).join(", ")))]
    }
}
