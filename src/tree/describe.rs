use super::{BranchSize, NodeKind, Origin, ShownTree, Tint, TreeNode, Visit};
use crate::prose::{approximate, pluralize};

impl ShownTree {
    /// A node in words: its name, and what it is.
    pub fn describe(&self, node: &TreeNode) -> (String, String) {
        if node.parent.is_none() {
            return ("The root".to_owned(), "Everything starts here.".to_owned());
        }
        let (words, labels, kind) = (self.vocabulary(), self.labels(node), node.status.kind);
        let is_drawn = self.outline.origin == Origin::Drawing;
        let reason_or = |plain: &str| words.reason(&labels, kind).unwrap_or_else(|| plain.to_owned());
        let what = match (kind, node.fold.size()) {
            _ if self.outline.origin == Origin::Calls => reason_or(""),
            _ if node.status.tint == Tint::Skipped => "Your program skipped it.".to_owned(),
            _ if node.status.tint == Tint::Reference => {
                "A correct search places it. Your program has not.".to_owned()
            }
            _ if node.status.tint == Tint::Wrong => "A correct search does not place it.".to_owned(),
            (NodeKind::Rejected, _) if is_drawn => "Crossed out.".to_owned(),
            (NodeKind::DeadEnd, _) if is_drawn => "Kept, with no child that is kept.".to_owned(),
            (NodeKind::PassedOver, _) => "Never tried: the search jumped over it.".to_owned(),
            _ if node.status.visit == Visit::Untried => "Still to try.".to_owned(),
            (NodeKind::Rejected, _) => reason_or("Rejected."),
            (NodeKind::DeadEnd, _) => reason_or("A dead end."),
            (NodeKind::Solution, _) => format!("Solution {}.", words.solution(&labels)),
            (_, Some(_)) if self.outline.origin == Origin::Program => {
                "Its branch is too large to draw here.".to_owned()
            }
            (_, Some(BranchSize::Exact { nodes, solutions })) => {
                format!(
                    "Its branch has {} and {}.",
                    pluralize(nodes, "placed node"),
                    pluralize(solutions, "solution")
                )
            }
            (_, Some(BranchSize::Estimate { nodes })) => {
                format!("Its branch has {} placed nodes, by a random estimate.", approximate(nodes))
            }
            _ if node.status.visit == Visit::OnPath => "On the current path.".to_owned(),
            _ if node.is_lit => "It leads to a solution.".to_owned(),
            _ => "Placed.".to_owned(),
        };
        (words.name(node.label), what)
    }
}
