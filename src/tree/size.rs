use std::ops::Add;

/// The size of a branch: its placed nodes, the top one included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BranchSize {
    Exact { nodes: u64, solutions: u64 },
    Estimate { nodes: f64 },
}

impl BranchSize {
    pub const NOTHING: Self = Self::Exact { nodes: 0, solutions: 0 };

    pub fn nodes(self) -> f64 {
        match self {
            Self::Exact { nodes, .. } => nodes as f64,
            Self::Estimate { nodes } => nodes,
        }
    }

    pub fn solutions(self) -> Option<u64> {
        if let Self::Exact { solutions, .. } = self { Some(solutions) } else { None }
    }
}

/// A sum with an estimate in it is an estimate.
impl Add for BranchSize {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        match (self, other) {
            (Self::Exact { nodes, solutions }, Self::Exact { nodes: more, solutions: further }) => {
                Self::Exact { nodes: nodes + more, solutions: solutions + further }
            }
            _ => Self::Estimate { nodes: self.nodes() + other.nodes() },
        }
    }
}
