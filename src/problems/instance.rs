//! Which problem is meant, with which numbers or graph.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::colouring::Colouring;
use super::graph::Graph;
use super::hamilton::HamiltonianCycle;
use super::problem::SmallProblem;
use super::subset::{NumberSet, SubsetSum};
use crate::choice::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    Queens,
    Subset,
    Colouring,
    Hamilton,
}

choices!(ProblemKind {
    Queens => "queens" "N queens",
    Subset => "subset" "Subset sum",
    Colouring => "colouring" "Graph colouring",
    Hamilton => "hamilton" "Hamiltonian cycle",
});

/// The data of every problem, so that a change of problem loses none of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstanceOptions {
    pub kind: ProblemKind,
    pub numbers: NumberSet,
    pub target: u32,
    pub graph: Graph,
    pub colours: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Instance {
    Subset(SubsetSum),
    Colouring(Colouring),
    Hamilton(HamiltonianCycle),
}

const SETS: [(&str, &[u32], u32); 4] = [
    ("Levitin", &[3, 5, 6, 7], 15),
    ("Neapolitan", &[3, 4, 5, 6], 13),
    ("Horowitz and Sahni", &[5, 10, 12, 13, 15, 18], 30),
    ("Seven numbers", &[5, 7, 10, 12, 15, 18, 20], 35),
];
const SIX_VERTICES: (&str, &str) = ("Levitin", "a-b,a-c,a-d,b-c,b-f,c-d,c-e,d-e,e-f");
const SQUARE: (&str, &str) = ("Horowitz and Sahni", "1-2,2-3,3-4,1-4");
const AUSTRALIA: (&str, &str) = ("Australia", "wa-nt,wa-sa,nt-sa,nt-q,sa-q,sa-nsw,sa-v,q-nsw,nsw-v,t");
const PETERSEN: (&str, &str) =
    ("Petersen graph", "1-2,2-3,3-4,4-5,1-5,1-6,2-7,3-8,4-9,5-10,6-8,8-10,7-10,7-9,6-9");

fn graph_of((_, edges): (&str, &str)) -> Graph {
    Graph::from_link(edges).expect("a textbook's graph is well formed")
}

impl Default for InstanceOptions {
    fn default() -> Self {
        let (_, numbers, target) = SETS[0];
        let (numbers, graph) = (NumberSet::sorted(numbers.to_vec()), graph_of(SIX_VERTICES));
        Self { kind: ProblemKind::Queens, numbers, target, graph, colours: 3 }
    }
}

impl InstanceOptions {
    /// `None` for queens.
    pub fn instance(&self) -> Option<Instance> {
        let Self { kind, numbers, target, graph, colours } = self.clone();
        Some(match kind {
            ProblemKind::Queens => return None,
            ProblemKind::Subset => Instance::Subset(SubsetSum { numbers, target }),
            ProblemKind::Colouring => Instance::Colouring(Colouring { graph, colours }),
            ProblemKind::Hamilton => Instance::Hamilton(HamiltonianCycle { graph }),
        })
    }

    /// The same, with the defaults for the data of the other problems.
    pub fn in_use(&self) -> Self {
        let (Self { kind, numbers, target, graph, colours }, plain) = (self.clone(), Self::default());
        match kind {
            ProblemKind::Queens => plain,
            ProblemKind::Subset => Self { kind, numbers, target, ..plain },
            ProblemKind::Colouring => Self { kind, graph, colours, ..plain },
            ProblemKind::Hamilton => Self { kind, graph, ..plain },
        }
    }

    /// The textbooks' instances of this problem, each with its name.
    pub fn examples(&self) -> Vec<(&'static str, Self)> {
        let set = |(name, numbers, target): (&'static str, &[u32], u32)| {
            (name, Self { numbers: NumberSet::sorted(numbers.to_vec()), target, ..self.clone() })
        };
        let graph = |named: (&'static str, &str)| {
            (named.0, Self { graph: graph_of(named), colours: 3, ..self.clone() })
        };
        match self.kind {
            ProblemKind::Queens => Vec::new(),
            ProblemKind::Subset => SETS.map(set).into(),
            ProblemKind::Colouring => [SQUARE, SIX_VERTICES, AUSTRALIA, PETERSEN].map(graph).into(),
            ProblemKind::Hamilton => [SIX_VERTICES, PETERSEN].map(graph).into(),
        }
    }

    /// A graph that the user has chosen goes along. One that a problem opened with gives way to the next one's.
    pub fn choose(&mut self, kind: ProblemKind) {
        let first_graph = |kind| graph_of(if kind == ProblemKind::Colouring { SQUARE } else { SIX_VERTICES });
        if self.graph == first_graph(self.kind) {
            self.graph = first_graph(kind);
        }
        self.kind = kind;
    }
}

impl Instance {
    pub fn kind(&self) -> ProblemKind {
        match self {
            Self::Subset(_) => ProblemKind::Subset,
            Self::Colouring(_) => ProblemKind::Colouring,
            Self::Hamilton(_) => ProblemKind::Hamilton,
        }
    }
}

impl Deref for Instance {
    type Target = dyn SmallProblem;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Subset(problem) => problem,
            Self::Colouring(problem) => problem,
            Self::Hamilton(problem) => problem,
        }
    }
}
