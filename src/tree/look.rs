//! How a node is drawn. Every painter and the legend go by this, so they cannot disagree.

use super::{BranchSize, FigureStyle, Fold, NodeKind, RejectionStyle, SlipBadge, Tint, TreeNode, Visit};
use crate::scene::Ink;

#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(clippy::struct_excessive_bools, reason = "independent traits of one drawing")]
pub struct Look {
    pub glyph: Glyph,
    /// The glyph once the search has got here. A layout that keeps room for what is to come measures this.
    pub revealed_glyph: Glyph,
    /// The colour of its outline, and of the edge above it.
    pub ink: Ink,
    /// The colours of its inside and of its letters.
    pub fill: Ink,
    pub letters: Ink,
    pub tint: Tint,
    pub is_on_path: bool,
    /// Filled, with bold letters.
    pub is_strong: bool,
    /// Not reached yet, so its lines are dashed or thin.
    pub is_ahead: bool,
    /// It has a solution at or below it.
    pub is_lit: bool,
    pub ending: Option<EndMark>,
    /// The number to write beside it.
    pub side_number: Option<u64>,
    /// The size of a branch whose nodes are not drawn.
    pub hidden_branch: Option<BranchSize>,
    pub has_silhouette: bool,
    pub badge: Option<SlipBadge>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    /// A circle, a pill or a miniature.
    Body,
    /// A body with this letter below it.
    Marked(&'static str),
    /// A cross, with the value below it.
    Cross,
    ValueOverCross,
    /// A folded branch.
    Triangle,
    /// A small dashed ring, for a choice that is still to try.
    Stub,
    /// The same ring in a student's drawing. It has no entry in the legend.
    Blank,
    /// A ring with a stroke through it.
    PassedOver,
}

/// What goes under a node at which a branch ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndMark {
    DeadEndBar,
    Solution,
}

impl Look {
    pub fn of(node: &TreeNode, style: FigureStyle) -> Self {
        let status = node.status;
        let revealed_glyph = match (status.kind, style.rejection) {
            (NodeKind::PassedOver, _) => Glyph::PassedOver,
            (NodeKind::Undecided, _) => Glyph::Blank,
            (NodeKind::Rejected, RejectionStyle::Cross) => Glyph::Cross,
            (NodeKind::Rejected, RejectionStyle::Under) => Glyph::ValueOverCross,
            (NodeKind::Rejected, RejectionStyle::Crossed) => Glyph::Marked("×"),
            (NodeKind::Rejected, RejectionStyle::Bound) => Glyph::Marked("B"),
            (NodeKind::Placed, _) if matches!(node.fold, Fold::Closed(_)) => Glyph::Triangle,
            _ => Glyph::Body,
        };
        let is_known = status.is_revealed() || matches!(revealed_glyph, Glyph::PassedOver | Glyph::Blank);
        let ending = match status.kind {
            _ if !is_known => None,
            NodeKind::Solution => Some(EndMark::Solution),
            NodeKind::DeadEnd if style.marks_dead_ends() && status.tint == Tint::Plain => {
                Some(EndMark::DeadEndBar)
            }
            _ => None,
        };
        let (is_on_path, is_solution) = (status.visit == Visit::OnPath, ending == Some(EndMark::Solution));
        let (ink, letters) = match status.tint {
            Tint::Wrong | Tint::Skipped => (Ink::Attack, Ink::Attack),
            _ if is_on_path && !is_solution => (Ink::Now, Ink::Text),
            Tint::Pruned => (if node.is_lit { Ink::Solution } else { Ink::Pruned }, Ink::Muted),
            Tint::Reference => (if node.is_lit { Ink::Solution } else { Ink::Backdrop }, Ink::Faint),
            _ if node.is_lit => (Ink::Solution, Ink::Text),
            Tint::Kept => (Ink::Now, Ink::Text),
            Tint::Plain => (Ink::Faint, Ink::Text),
        };
        let is_strong = is_on_path || is_solution;
        Self {
            glyph: if is_known { revealed_glyph } else { Glyph::Stub },
            revealed_glyph,
            ink,
            fill: if is_strong { ink } else { Ink::Panel },
            letters: if is_strong { Ink::Panel } else { letters },
            tint: status.tint,
            is_on_path,
            is_strong,
            is_ahead: matches!(status.visit, Visit::Untried | Visit::Ahead),
            is_lit: node.is_lit,
            ending,
            side_number: node.number.filter(|_| style.has_numbers_beside()),
            hidden_branch: node.fold.size(),
            has_silhouette: matches!(node.fold, Fold::Silhouette(_)),
            badge: status.badge,
        }
    }

    pub fn is_rejected(&self) -> bool {
        matches!(self.glyph, Glyph::Marked(_) | Glyph::Cross | Glyph::ValueOverCross)
    }

    pub fn is_untried(&self) -> bool {
        matches!(self.glyph, Glyph::Stub | Glyph::Blank | Glyph::PassedOver)
    }

    pub fn is_solution(&self) -> bool {
        self.ending == Some(EndMark::Solution)
    }

    pub fn has_dead_end_bar(&self) -> bool {
        self.ending == Some(EndMark::DeadEndBar)
    }

    pub fn cross_ink(&self) -> Ink {
        if self.is_ahead { Ink::Faint } else { Ink::Attack }
    }
}
