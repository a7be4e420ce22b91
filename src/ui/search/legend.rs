use yew::prelude::*;

use crate::timeline::BranchSize;
use crate::tree::{FigureStyle, Fold, Kind, Marks, Outline, TreeNode, Visit};

/// A class, the data of its symbol, what it means, and whether a node is of that sort.
type Entry = (&'static str, &'static str, &'static str, fn(&TreeNode) -> bool);

const TRIANGLE: &str = "M8 3l6 10H2z";

const ENTRIES: &[Entry] = &[
    ("attack", "M4.5 4.5l7 7M11.5 4.5l-7 7", "refused", |node| {
        node.kind == Kind::Rejected && node.visit.is_revealed()
    }),
    ("attack", "M3 10h10M3 11h10", "dead end", |node| node.kind == Kind::DeadEnd && node.visit.is_revealed()),
    ("solution", "M3 8.5 6.5 12 13 4.5", "solution", |node| node.is_lit),
    ("", TRIANGLE, "folded, with its nodes and solutions", |node| matches!(node.fold, Fold::Closed(_))),
    ("", "M3 6.5q2.5-2.5 5 0t5 0M3 10.5q2.5-2.5 5 0t5 0", "estimate", |node| {
        matches!(node.fold, Fold::Closed(BranchSize::Estimate { .. }))
    }),
    ("dashed", "M3 8a5 5 0 1 0 10 0A5 5 0 1 0 3 8", "still to try", |node| {
        matches!(node.visit, Visit::Untried | Visit::Ahead)
    }),
];

/// Explains only the marks that the tree has.
pub fn legend(outline: &Outline) -> Html {
    let is_drawn = |meaning| match meaning {
        "dead end" => outline.style == FigureStyle::default(),
        "refused" => outline.style.marks != Marks::Bound,
        _ => true,
    };
    let present = ENTRIES.iter().filter(|entry| is_drawn(entry.2) && outline.nodes.iter().any(entry.3));
    html! {
        <p class="legend">
            for &(class, symbol, meaning, _) in present {
                <span><svg class={classes!("icon", class)} viewBox="0 0 16 16" aria-hidden="true"><path d={symbol} /></svg>{ meaning }</span>
            }
            <span>{ outline.remark }</span>
        </p>
    }
}
