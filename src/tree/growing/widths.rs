//! Shares the pane's width among the branches that hang from the spine.

use super::Metrics;
use super::subtree::{Role, Subtree};

/// The most room that a leaf gets, in label pitches.
const WIDEST_LEAF: f64 = 2.6;
/// The most of the width that the fan of the line being filled takes.
const FAN_SHARE: f64 = 0.3;
/// How much more room a branch gets at the bottom of the path than at its top, being the more recent.
const RECENCY: f64 = 5.0;

/// Crowded branches take their widths from a scale with this ratio. Most steps then only move a branch, and it
/// need not be drawn again.
const WIDTH_RATIO: f64 = 1.05;

/// What has been given out.
#[derive(Clone, Copy, Debug)]
pub struct Shares {
    pub total: f64,
    /// Kept free on the right, for the stubs.
    pub stub_room: f64,
    /// Whether every leaf has room for a label.
    pub is_roomy: bool,
}

#[derive(Clone, Copy)]
struct Claim {
    depth: usize,
    leaves: f64,
    width: f64,
}

/// Sets the `width` of all that hangs from the spine, and of the spine's last node.
pub fn share_out<H>(root: &mut Subtree<H>, metrics: &Metrics, branching: u8) -> Shares {
    let pitch = metrics.label_pitch();
    let fan_pitch = (FAN_SHARE * metrics.width() / f64::from(branching)).min(metrics.frame.least_text * 2.3);
    let (mut claims, mut fixed, mut stub_room) = (Vec::new(), 0.0, 0.0);
    root.for_each_part(&mut |part| {
        match part.role {
            Role::Branch => {
                claims.push(Claim { depth: part.node.path.len(), leaves: part.leaves, width: 0.0 })
            }
            Role::Fan => part.width = fan_pitch,
            Role::Stub => stub_room = (0.08 * metrics.width()).min(7.0 * f64::from(branching)),
            Role::Spine => part.width = padding(part, metrics, fan_pitch),
        }
        fixed += part.width;
    });

    let available = (metrics.width() - fixed - stub_room).max(1.0);
    let even_pitch = available / claims.iter().map(|claim| claim.leaves).sum::<f64>();
    let is_roomy = even_pitch >= pitch;
    let is_running = claims.iter().any(|claim| claim.depth != claims[0].depth);
    if is_roomy || !is_running {
        for claim in &mut claims {
            claim.width = claim.leaves * even_pitch.min(WIDEST_LEAF * pitch);
        }
    } else {
        favour_the_recent(&mut claims, available, pitch + 0.1, metrics.height);
    }

    let mut widths = claims.iter().map(|claim| claim.width);
    root.for_each_part(&mut |part| {
        if part.role == Role::Branch {
            part.width = widths.next().unwrap_or(0.0);
        }
    });
    Shares { total: fixed + claims.iter().map(|claim| claim.width).sum::<f64>(), stub_room, is_roomy }
}

/// The extra width that the spine's last node needs, so that it and the spine above it fit. Others need none.
fn padding<H>(node: &Subtree<H>, metrics: &Metrics, fan_pitch: f64) -> f64 {
    let count = |role| node.children.iter().flatten().filter(|child| child.role == role).count();
    if count(Role::Spine) > 0
        || (node.node.path.len() <= metrics.frame.focus.len() && count(Role::Branch) > 0)
    {
        return 0.0;
    }
    (2.0 * metrics.spine_radius + 8.0 - count(Role::Fan) as f64 * fan_pitch).max(0.0)
}

/// Shares `room` by weight. No branch gets more than it needs for labels, and what it leaves goes to the others.
fn favour_the_recent(claims: &mut [Claim], room: f64, pitch: f64, height: usize) {
    let weight = |claim: &Claim| {
        let siblings = claims.iter().filter(|other| other.depth == claim.depth).count() as f64;
        // Beyond a few hundred leaves a branch is a silhouette at any width, so more would buy nothing.
        let bulk = claim.leaves.powf(0.42).min(7.0 + 0.2 * claim.leaves.ln_1p());
        bulk * RECENCY.powf(claim.depth as f64 / height as f64) / siblings.powf(0.3)
    };
    let mut open: Vec<(usize, f64)> = claims.iter().map(weight).enumerate().collect();
    // Branches that reach their cap with the least room go first, so that what they leave can be handed on.
    tiny_sort::stable::sort_by(&mut open, |a, b| {
        (claims[a.0].leaves / a.1).total_cmp(&(claims[b.0].leaves / b.1))
    });
    let mut room_left = room;
    let mut weight_left: f64 = open.iter().map(|(_, weight)| weight).sum();
    for (index, weight) in open {
        let (share, most) = (room_left * weight / weight_left, claims[index].leaves * pitch);
        claims[index].width =
            if share < most { WIDTH_RATIO.powf(share.log(WIDTH_RATIO).floor()) } else { most };
        room_left -= claims[index].width;
        weight_left -= weight;
    }
}
