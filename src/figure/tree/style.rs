//! The conventions in which textbooks draw the tree, as options that work for any N.

use crate::choice::choices;
use crate::search::{BitSet, Moment, Path, Space, Tries};
use crate::solvers::timeline::Sizes;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct FigureStyle {
    pub faces: Faces,
    pub numbering: Numbering,
    pub marks: Marks,
    /// Label the edges x₁=1 and so on.
    pub edges: bool,
}

/// What stands in a node.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Faces {
    /// Little boards while they fit, and else offsets.
    #[default]
    Boards,
    Offsets,
    Squares,
    Numbers,
    /// The choices so far: ⟨1, 3⟩.
    Vectors,
}

choices!(Faces {
    Boards => "boards" "Boards",
    Offsets => "columns" "Columns",
    Squares => "squares" "Squares",
    Numbers => "numbers" "Numbers",
    Vectors => "vectors" "Partial vectors",
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Numbering {
    #[default]
    None,
    /// The placements, from 0 at the root.
    Placed,
    /// Every try, from 1 at the root.
    Tried,
    /// Depth first from 1, in the tree that the method would have if it refused nothing.
    Unpruned,
}

choices!(Numbering {
    None => "none" "Nothing",
    Placed => "placed" "Placements",
    Tried => "tried" "Every try",
    Unpruned => "unpruned" "As if unpruned",
});

/// How a refused square is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Marks {
    /// A cross, with its offset below.
    #[default]
    Cross,
    /// Its offset, with a cross below.
    Under,
    /// A node, with a cross below.
    Crossed,
    /// A node, with a B for "bounded" below.
    Bound,
}

choices!(Marks {
    Cross => "cross" "A cross",
    Under => "under" "Column over ×",
    Crossed => "crossed" "Node over ×",
    Bound => "bound" "Node over B",
});

impl Marks {
    pub fn are_nodes(self) -> bool {
        matches!(self, Self::Crossed | Self::Bound)
    }
}

impl FigureStyle {
    /// The textbooks' conventions mark only what is refused.
    pub fn marks_dead_ends(self) -> bool {
        matches!(self.faces, Faces::Boards | Faces::Vectors)
            && self == Self { faces: self.faces, ..Self::default() }
    }

    pub fn has_numbers_beside(self) -> bool {
        self.numbering != Numbering::None && self.faces != Faces::Numbers
    }

    /// The number of a node that a student drew, from the tries and the placements up to it.
    pub(super) fn number_as_drawn(
        self,
        space: &Space,
        path: &Path,
        (tries, placements): (u64, Option<u64>),
    ) -> Option<u64> {
        match self.numbering {
            Numbering::None if self.faces != Faces::Numbers => None,
            Numbering::Placed => placements,
            Numbering::None | Numbering::Tried => Some(tries + 1),
            Numbering::Unpruned => unpruned_number(space, path),
        }
    }

    /// A node's number, if it has one that is known and fits in 64 bits.
    pub(super) fn number(self, space: &Space, sizes: &Sizes, path: &Path, is_placed: bool) -> Option<u64> {
        let so_far = || Some(sizes.timeline()?.tally_at(&Moment::tried(*path)));
        match self.numbering {
            Numbering::None if self.faces != Faces::Numbers => None,
            Numbering::Placed => is_placed.then(so_far)?.map(|tally| tally.placements),
            Numbering::None | Numbering::Tried => so_far().map(|tally| tally.tries + 1),
            Numbering::Unpruned => unpruned_number(space, path),
        }
    }
}

/// Blocked squares keep their numbers, so that those of the other nodes do not depend on them.
fn unpruned_number(space: &Space, path: &Path) -> Option<u64> {
    let repeats_offsets = space.method.tries == Tries::Every;
    let branching = |height: usize| if repeats_offsets { space.problem.n.into() } else { height as u64 };
    // The nodes of a full branch of some height, its top included.
    let size = |height: usize| {
        (1..=height).try_fold(1_u64, |below, height| below.checked_mul(branching(height))?.checked_add(1))
    };
    let (mut number, mut used) = (1_u64, space.root.position.offsets);
    for (depth, &offset) in (1..).zip(space.path_by_offsets(path).iter()) {
        let siblings = if repeats_offsets { BitSet::FULL } else { BitSet::FULL - used };
        let earlier = (siblings & BitSet::below(offset)).len();
        let passed = if earlier == 0 {
            0
        } else {
            size(space.height(&space.root) - depth)?.checked_mul(earlier.into())?
        };
        number = number.checked_add(passed)?.checked_add(1)?;
        used = used.with(offset);
    }
    Some(number)
}
