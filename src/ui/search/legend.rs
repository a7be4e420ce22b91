use yew::prelude::*;

use crate::timeline::BranchSize;
use crate::tree::{FigureStyle, Fold, Kind, Marks, Outline, TreeNode, Visit};
use crate::ui::parts::Icon;

/// Explains only the marks that the tree has.
pub fn legend(outline: &Outline) -> Html {
    let entry = |meaning: &'static str, icon: Icon, class: &'static str, is_so: fn(&TreeNode) -> bool| {
        outline.nodes.iter().any(is_so).then(|| html! { <span {class}>{ icon.html() }{ meaning }</span> })
    };
    html! {
        <p class="legend">
            if outline.style.marks != Marks::Bound {
                { entry("refused", Icon::CLOSE, "bad", |node| node.kind == Kind::Rejected && node.visit.is_revealed()) }
            }
            if outline.style == FigureStyle::default() {
                { entry("dead end", Icon::BAR, "bad", |node| node.kind == Kind::DeadEnd && node.visit.is_revealed()) }
            }
            { entry("solution", Icon::SOLUTION, "good", |node| node.is_lit) }
            { entry("folded, with its nodes and solutions", Icon::TRIANGLE, "", is_folded) }
            { entry("estimate", Icon::ROUGHLY, "", is_estimated) }
            { entry("still to try", Icon::RING, "dashed", |node| matches!(node.visit, Visit::Untried | Visit::Ahead)) }
            <span>{ outline.remark }</span>
        </p>
    }
}

fn is_folded(node: &TreeNode) -> bool {
    matches!(node.fold, Fold::Closed(_))
}

fn is_estimated(node: &TreeNode) -> bool {
    matches!(node.fold, Fold::Closed(BranchSize::Estimate { .. }))
}
