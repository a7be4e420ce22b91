//! Knuth's estimate of a tree's size ("Estimating the efficiency of backtrack programs", 1975).

use crate::queens::random::Random;
use crate::search::{Node, Space};
use crate::tree::Path;

/// One random way down a tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Probe {
    /// The choices made, from the node where the probe began.
    pub path: Path,
    /// The size of a tree in which every node branches like those on the path:
    /// 1 + c₁ + c₁c₂ + …, for c₁, c₂, … children. Its mean over all probes is the true size.
    pub nodes: f64,
}

pub fn probe(space: &Space, from: &Node, random: &mut Random) -> Probe {
    let mut probe = Probe { path: Path::default(), nodes: 1.0 };
    let (mut node, mut width) = (*from, 1.0);
    loop {
        let children = node.accepted.len();
        let Some(rank) = node.accepted.iter().nth(random.below(children) as usize) else {
            return probe;
        };
        width *= f64::from(children);
        probe.nodes += width;
        probe.path.push(rank);
        node = space.child(&node, rank);
    }
}

/// The mean of some probes from `node`. The seed is fixed, so a figure on screen does not flicker.
pub fn estimate_nodes(space: &Space, node: &Node, probes: u32) -> f64 {
    if let Some((rising, node)) = space.in_rising_order(node) {
        return estimate_nodes(&rising, &node, probes);
    }
    let mut random = Random::new(1, 0);
    (0..probes).map(|_| probe(space, node, &mut random).nodes).sum::<f64>() / f64::from(probes)
}
