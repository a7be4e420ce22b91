//! Graph colouring. Each level gives the next vertex a colour.

mod picture;

use serde::{Deserialize, Serialize};

use super::graph::Graph;
use super::problem::{PartialSolution, SmallProblem};
use crate::bits::BitSet;
use crate::prose::pluralize;
use crate::scene::Scene;

pub const MOST_COLOURS: u8 = 6;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Colouring {
    pub graph: Graph,
    pub colours: u8,
}

impl Colouring {
    /// The first neighbour that has the colour of the newest vertex.
    fn clash(&self, path: &[u8]) -> Option<u8> {
        let (colour, earlier) = path.split_last()?;
        self.graph
            .neighbours(earlier.len() as u8)
            .iter()
            .find(|&other| earlier.get(usize::from(other)) == Some(colour))
    }

    fn vertex(&self, depth: usize) -> &str {
        self.graph.name(depth as u8 - 1)
    }
}

impl SmallProblem for Colouring {
    fn height(&self) -> usize {
        self.graph.order().into()
    }

    fn choices(&self, _: &[u8]) -> BitSet {
        BitSet::below(self.colours)
    }

    fn is_promising(&self, path: &[u8]) -> bool {
        self.clash(path).is_none()
    }

    fn is_solution(&self, path: &[u8]) -> bool {
        path.len() == self.height()
    }

    fn summary(&self) -> String {
        format!("{}, {}", self.graph.size_in_words(), pluralize(self.colours.into(), "colour"))
    }

    fn task(&self) -> String {
        format!(
            "Colour the vertices with {}, so that no edge joins two of the same colour.",
            pluralize(self.colours.into(), "colour")
        )
    }

    fn method(&self) -> [&'static str; 2] {
        [
            "Each level colours one vertex, and tries the colours from 1 up.",
            "Reject a colour that a neighbour already has.",
        ]
    }

    fn cost(&self) -> &'static str {
        "With n vertices and m colours the tree has mⁿ leaves before pruning, so the time is O(mⁿ) nodes at worst."
    }

    fn value(&self, choice: u8) -> String {
        (choice + 1).to_string()
    }

    fn level_names(&self, depth: usize) -> Vec<String> {
        vec![format!("vertex {}", self.vertex(depth)), self.vertex(depth).to_owned()]
    }

    fn choice_name(&self, depth: usize, choice: u8) -> String {
        format!("colour {} for vertex {}", choice + 1, self.vertex(depth))
    }

    fn solution(&self, path: &[u8]) -> String {
        format!("({})", path.iter().map(|&choice| self.value(choice)).collect::<Vec<_>>().join(", "))
    }

    fn why_kept(&self, _: &[u8]) -> String {
        "no neighbour has that colour".to_owned()
    }

    fn why_rejected(&self, path: &[u8]) -> String {
        format!("its neighbour, vertex {}, has that colour", self.graph.name(self.clash(path).unwrap_or(0)))
    }

    fn why_no_solution(&self, path: &[u8]) -> String {
        if path.len() < self.height() {
            format!("vertex {} has no colour yet", self.vertex(path.len() + 1))
        } else {
            "two neighbours have the same colour".to_owned()
        }
    }

    fn picture(&self, partial: PartialSolution) -> Scene {
        picture::draw(self, partial)
    }

    fn listings(&self) -> [&'static str; 2] {
        [include_str!("colouring.txt"), include_str!("colouring.py")]
    }

    fn python_data(&self) -> String {
        format!("{}\nCOLOURS = {}", self.graph.python_data(), self.colours)
    }

    fn variables(&self, path: &[u8]) -> Vec<(&'static str, String)> {
        let entries: Vec<String> = (0..)
            .zip(path)
            .map(|(vertex, colour)| format!("{}: {}", self.graph.name(vertex), colour + 1))
            .collect();
        vec![("colour_of", format!("{{{}}}", entries.join(", ")))]
    }
}
