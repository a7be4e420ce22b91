//! What the rest of the crate needs to know about each method, in one place.

use super::Method;
use crate::choice::choices;
use crate::search::{MAX_N, Pick, Problem, Values};

#[derive(Clone, Copy, Debug)]
pub struct MethodInfo {
    pub tries: Tries,
    pub refuses: Refuses,
    pub line_choice: LineChoice,
    /// Whether it heeds the problem's `pick`.
    pub can_pick: bool,
    pub traversal: Traversal,
    pub retreat: Retreat,
    pub max_n: u8,
    /// The largest N with exact totals and a timeline.
    pub max_counted_n: u8,
    /// The height of a branch that is counted within a millisecond or so.
    pub quick_height: usize,
    /// Roughly what a step costs, against one of plain backtracking.
    pub step_cost: u32,
    /// The method in two lines, for a menu.
    pub summary: &'static str,
}

/// Which squares of a line are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tries {
    Every,
    /// Those whose column has no queen.
    Unused,
    /// Those that no queen attacks.
    Free,
    /// Those that arc consistency leaves.
    Consistent,
}

/// Why a square that is tried gets no queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refuses {
    /// Only full boards are tested.
    Never,
    Attacked,
    /// It would leave an empty line with no free square.
    WipeOut,
    /// Arc consistency would then leave an empty line with no square.
    Inconsistent,
}

impl Refuses {
    /// Whether the method keeps a domain for each empty line.
    pub fn looks_ahead(self) -> bool {
        matches!(self, Self::WipeOut | Self::Inconsistent)
    }
}

/// How far a search goes back from a line that has failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Retreat {
    OneLevel,
    /// To the newest queen to blame, but only from a line where no queen could be placed.
    FromDeadEnds,
    /// To the newest queen of the line's conflict set, who takes over the rest of it.
    ByConflicts,
}

/// Which line is filled next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineChoice {
    Next,
    FewestFree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Traversal {
    DepthFirst,
    BreadthFirst,
}

choices!(Method {
    Backtrack => "backtrack" "Backtracking",
    Bounded => "bounded" "Bounded permutations",
    Brute => "brute" "Brute force",
    Permutation => "permutation" "All permutations",
    Forward => "forward" "Forward checking",

    Breadth => "breadth" "Breadth first",
    Arc => "arc" "Arc consistency",
    Backjump => "backjump" "Backjumping",
    Cbj => "cbj" "Conflict-directed backjumping",
});

const BACKTRACK: MethodInfo = MethodInfo {
    tries: Tries::Every,
    refuses: Refuses::Attacked,
    line_choice: LineChoice::Next,
    can_pick: true,
    traversal: Traversal::DepthFirst,
    retreat: Retreat::OneLevel,
    max_n: MAX_N,
    max_counted_n: 16,
    quick_height: 12,
    step_cost: 1,
    summary: "Tries every square of a row and rejects the attacked ones. Removes a queen when none is left.",
};

const BOUNDED: MethodInfo = MethodInfo {
    tries: Tries::Unused,
    summary: "Backtracking that never tries a used column: the permutation tree, pruned at each attack.",
    ..BACKTRACK
};

const BRUTE: MethodInfo = MethodInfo {
    refuses: Refuses::Never,
    can_pick: false,
    max_n: 8,
    max_counted_n: 8,
    quick_height: 5,
    summary: "Builds all Nᴺ boards with one queen in each row, and tests each only when it is full.",
    ..BACKTRACK
};

const PERMUTATION: MethodInfo = MethodInfo {
    tries: Tries::Unused,
    max_n: 10,
    max_counted_n: 10,
    quick_height: 7,
    summary: "Builds all N! boards with one queen in each row and column, and tests each when full.",
    ..BRUTE
};

const FORWARD: MethodInfo = MethodInfo {
    tries: Tries::Free,
    refuses: Refuses::WipeOut,
    max_counted_n: 14,
    quick_height: 10,
    step_cost: 8,
    summary: "Keeps each row’s free squares, and rejects a queen that would leave some row with none.",
    ..BACKTRACK
};

const BREADTH: MethodInfo = MethodInfo {
    can_pick: false,
    traversal: Traversal::BreadthFirst,
    max_n: 10,
    max_counted_n: 10,
    step_cost: 40,
    summary: "Extends every board of a level before the next level, and never tries a used column.",
    ..BOUNDED
};

const ARC: MethodInfo = MethodInfo {
    tries: Tries::Consistent,
    refuses: Refuses::Inconsistent,
    max_counted_n: 12,
    quick_height: 9,
    step_cost: 80,
    summary: "After each queen, removes every square that has no partner left in some other row (AC-3).",
    ..BACKTRACK
};

const BACKJUMP: MethodInfo = MethodInfo {
    can_pick: false,
    retreat: Retreat::FromDeadEnds,
    max_n: 10,
    max_counted_n: 10,
    summary: "From a row with no safe square, jumps straight back to the newest queen that caused the failure.",
    ..BACKTRACK
};

const CBJ: MethodInfo = MethodInfo {
    retreat: Retreat::ByConflicts,
    summary: "Backjumping that passes each row’s conflict set upwards, so it can jump again from there.",
    ..BACKJUMP
};

impl Problem {
    /// Its method's row, as `pick` and `values` change it.
    pub(crate) fn info(&self) -> MethodInfo {
        let mut info = *self.method.info();
        if info.can_pick && self.pick == Pick::Fewest {
            // Such a tree has no fast kernel.
            info.line_choice = LineChoice::FewestFree;
            info.max_counted_n = info.max_counted_n.min(FORWARD.max_counted_n);
            info.quick_height = info.quick_height.min(FORWARD.quick_height);
            info.step_cost = info.step_cost.max(FORWARD.step_cost);
        }
        // Arc consistency and counting the room that is left go over the whole board.
        let area = (u32::from(self.n).pow(2) / 128).max(1);
        if info.refuses == Refuses::Inconsistent {
            info.step_cost *= area;
        }
        info.step_cost += match self.values {
            Values::Rising => 0,
            Values::Middle => 20,
            Values::LeastConstraining => 80 * area,
        };
        info
    }
}

impl Method {
    pub(crate) fn info(self) -> &'static MethodInfo {
        match self {
            Self::Backtrack => &BACKTRACK,
            Self::Bounded => &BOUNDED,
            Self::Brute => &BRUTE,
            Self::Permutation => &PERMUTATION,
            Self::Forward => &FORWARD,

            Self::Breadth => &BREADTH,
            Self::Arc => &ARC,
            Self::Backjump => &BACKJUMP,
            Self::Cbj => &CBJ,
        }
    }
}
