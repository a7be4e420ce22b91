use super::{Fold, NodeKind, VisibleTree, Visit};
use crate::search::Refusal;
use crate::solvers::timeline::BranchSize;
use crate::text::narration::queen_on;
use crate::text::notation::{Naming, approximate, pluralize};

/// A node of the tree in words: its name, and what it is.
pub fn describe_node(tree: &VisibleTree, index: usize, naming: Naming) -> (String, String) {
    let node = &tree.nodes[index];
    let Some(square) = node.square else {
        return ("The root".to_owned(), "Nothing has been tried.".to_owned());
    };
    let queens = tree.queens(index);
    let what = match (node.kind, node.fold) {
        (NodeKind::Rejected, _) if tree.is_drawn => "Crossed out.".to_owned(),
        (NodeKind::DeadEnd, _) if tree.is_drawn => "Kept, with no child that is kept.".to_owned(),
        (NodeKind::PassedOver, _) => "Never tried: a backjump passed over it.".to_owned(),
        _ if node.visit == Visit::Untried => "Still to try.".to_owned(),
        (NodeKind::Rejected, _) => {
            match tree.space.as_ref().and_then(|space| space.refusal(&queens[..queens.len() - 1], square)) {
                Some(Refusal::Attacked(queen, attack)) => {
                    format!("Refused: {} attacks it along a {attack}.", naming.queen(queen))
                }
                Some(Refusal::WipesOut(line)) => {
                    format!("Refused: it leaves {} no free square.", naming.line(line))
                }
                None => "Some of its queens attack each other.".to_owned(),
            }
        }
        (NodeKind::Solution, _) => format!("Solution {}.", naming.tuple(&queens)),
        (NodeKind::DeadEnd, _) if node.depth() == tree.lines.len() => "A full board with attacks.".to_owned(),
        (NodeKind::DeadEnd, _) => "A dead end.".to_owned(),
        (_, Fold::Closed(BranchSize::Exact { nodes, solutions })) => {
            format!("Its branch has {} and {}.", pluralize(nodes, "node"), pluralize(solutions, "solution"))
        }
        (_, Fold::Closed(BranchSize::Estimate { nodes })) => {
            format!("Its branch has {} nodes, by random probes.", approximate(nodes))
        }
        (_, Fold::Closed(BranchSize::Pending)) => "Its branch is not counted yet.".to_owned(),
        _ if node.visit == Visit::OnPath => "On the current path.".to_owned(),
        _ if node.is_lit => "It leads to a solution.".to_owned(),
        _ => "Placed.".to_owned(),
    };
    (queen_on(square, naming), what)
}
