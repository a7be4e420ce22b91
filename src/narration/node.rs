use super::sentence::queen_on;
use crate::notation::{Naming, approximate, counted};
use crate::timeline::BranchSize;
use crate::tree::{Fold, Kind, Outline, Visit};

/// A node of the tree in words: its name, and what it is.
pub fn describe_node(outline: &Outline, index: usize, naming: Naming) -> (String, String) {
    let node = &outline.nodes[index];
    let Some(square) = node.square else {
        return ("The root".to_owned(), "Nothing has been tried.".to_owned());
    };
    let queens = outline.queens(index);
    let what = match (node.kind, node.fold) {
        _ if node.visit == Visit::Untried => "Still to try.".to_owned(),
        (Kind::Rejected, _) => match square.attacker(&queens[..queens.len() - 1]) {
            Some((queen, attack)) => format!("Refused: {} attacks it along a {attack}.", naming.queen(queen)),
            None => format!("Refused: it leaves a {} with no free square.", naming.line_noun()),
        },
        (Kind::Solution, _) => format!("Solution {}.", naming.tuple(&queens)),
        (Kind::DeadEnd, _) if node.depth() == outline.lines.len() => "A full board with attacks.".to_owned(),
        (Kind::DeadEnd, _) => "A dead end.".to_owned(),
        (_, Fold::Closed(BranchSize::Exact { nodes, solutions })) => {
            format!("Folded: {}, {}.", counted(nodes, "node"), counted(solutions, "solution"))
        }
        (_, Fold::Closed(BranchSize::Estimate { nodes })) => {
            format!("Folded: {} nodes, by random probes.", approximate(nodes))
        }
        (_, Fold::Closed(BranchSize::Pending)) => "Folded: not counted yet.".to_owned(),
        _ if node.visit == Visit::OnPath => "On the current path.".to_owned(),
        _ if node.is_lit => "It leads to a solution.".to_owned(),
        _ => "Placed.".to_owned(),
    };
    (queen_on(square, naming), what)
}
