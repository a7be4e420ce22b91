use crate::algorithm::Algorithm::{self, Local, Tree};
use crate::local::LocalMethod::{Hill, MinConflicts};
use crate::search::Method::{Backtrack, Bounded, Breadth, Brute, Forward, Mrv, Permutation};

/// A method in two lines, for the menu.
pub fn explain(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Tree(Backtrack) => {
            "Tries every square of the next row and refuses the attacked ones. Lifts a queen when none is left."
        }
        Tree(Bounded) => {
            "Backtracking that never tries a used column: the permutation tree, cut off at each attack."
        }
        Tree(Brute) => {
            "Builds all Nᴺ boards with one queen in each row, and tests each only when it is full. N ≤ 8."
        }
        Tree(Permutation) => {
            "Builds all N! boards with one queen in each row and column, and tests each when full. N ≤ 10."
        }
        Tree(Forward) => {
            "Keeps each row’s free squares, and refuses a queen who would leave some row with none."
        }
        Tree(Mrv) => "Forward checking that always fills the row with the fewest free squares (MRV).",
        Tree(Breadth) => {
            "Extends every board of one level before any of the next, from a queue. Much memory. N ≤ 10."
        }
        Local(Hill) => {
            "Starts with a full board and makes the move that leaves the fewest attacks. Restarts when stuck."
        }
        Local(MinConflicts) => {
            "Starts with a full board and takes a random attacked queen to her row’s least attacked square."
        }
    }
}
