use yew::prelude::*;

use crate::figure::tree::{FigureStyle, Fold, Marks, NodeKind, TreeNode, VisibleTree, Visit};
use crate::solvers::timeline::BranchSize;
use crate::ui::widgets::Icon;

/// Explains only the marks that the tree has.
pub fn legend(tree: &VisibleTree) -> Html {
    let entry = |meaning: &'static str, icon: Icon, class: &'static str, is_so: fn(&TreeNode) -> bool| {
        tree.nodes.iter().any(is_so).then(|| html! { <span {class}>{ icon.html() }{ meaning }</span> })
    };
    html! {
        <p class="legend">
            if tree.style.marks != Marks::Bound {
                { entry("refused", Icon::CLOSE, "bad", |node| node.kind == NodeKind::Rejected && node.visit.is_revealed()) }
            }
            if tree.style == FigureStyle::default() {
                { entry("dead end", Icon::BAR, "bad", |node| node.kind == NodeKind::DeadEnd && node.visit.is_revealed()) }
            }
            { entry("solution", Icon::SOLUTION, "good", |node| node.is_lit) }
            { entry("folded, with its nodes and solutions", Icon::TRIANGLE, "", is_folded) }
            { entry("estimate", Icon::ROUGHLY, "", is_estimated) }
            { entry("still to try", Icon::RING, "dashed", |node| matches!(node.visit, Visit::Untried | Visit::Ahead)) }
            <span>{ tree.remark }</span>
        </p>
    }
}

fn is_folded(node: &TreeNode) -> bool {
    matches!(node.fold, Fold::Closed(_))
}

fn is_estimated(node: &TreeNode) -> bool {
    matches!(node.fold, Fold::Closed(BranchSize::Estimate { .. }))
}
