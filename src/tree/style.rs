//! The conventions in which textbooks draw the tree, as options that work for any puzzle.

use serde::{Deserialize, Serialize};

use crate::choice::choices;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FigureStyle {
    pub faces: Faces,
    pub numbering: Numbering,
    pub rejection: RejectionStyle,
    /// Label the edges x₁=1 and so on.
    pub edges: bool,
}

/// What stands in a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Faces {
    /// Little pictures while they fit, and else values.
    #[default]
    Miniatures,
    Values,
    /// The variable and its value.
    Pairs,
    Numbers,
    /// The choices so far: ⟨1, 3⟩.
    Vectors,
}

choices!(Faces {
    Miniatures => "boards" "Boards",
    Values => "columns" "Columns",
    Pairs => "squares" "Squares",
    Numbers => "numbers" "Numbers",
    Vectors => "vectors" "Partial vectors",
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Numbering {
    #[default]
    None,
    /// The placements, from 0 at the root.
    Placed,
    /// Every try, from 1 at the root.
    Tried,
    /// Depth first from 1, in the tree that the method would have if it rejected nothing.
    Unpruned,
}

choices!(Numbering {
    None => "none" "None",
    Placed => "placed" "Placed nodes",
    Tried => "tried" "All nodes",
    Unpruned => "unpruned" "As before pruning",
});

/// How a rejected choice is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RejectionStyle {
    /// A cross, with its value below.
    #[default]
    Cross,
    /// Its value, with a cross below.
    Under,
    /// A node, with a cross below.
    Crossed,
    /// A node, with a B for "bounded" below.
    Bound,
}

choices!(RejectionStyle {
    Cross => "cross" "A cross",
    Under => "under" "× under the column",
    Crossed => "crossed" "× under the node",
    Bound => "bound" "B under the node",
});

impl RejectionStyle {
    pub fn draws_nodes(self) -> bool {
        matches!(self, Self::Crossed | Self::Bound)
    }
}

impl FigureStyle {
    /// Whether the growing tree can show it, which has room for one value in a node and nothing around it.
    pub fn is_plain(self) -> bool {
        self.has_only_faces() && matches!(self.faces, Faces::Miniatures | Faces::Values)
    }

    /// The textbooks' conventions mark only what is rejected.
    pub fn marks_dead_ends(self) -> bool {
        self.has_only_faces() && matches!(self.faces, Faces::Miniatures | Faces::Vectors)
    }

    fn has_only_faces(self) -> bool {
        self == Self { faces: self.faces, ..Self::default() }
    }

    pub fn has_numbers_beside(self) -> bool {
        self.numbering != Numbering::None && self.faces != Faces::Numbers
    }

    /// Nodes that show only a number need some numbering.
    pub fn numbering_in_use(self) -> Numbering {
        let lacks_one = (self.numbering, self.faces) == (Numbering::None, Faces::Numbers);
        if lacks_one { Numbering::Tried } else { self.numbering }
    }
}
