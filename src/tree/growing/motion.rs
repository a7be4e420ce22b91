//! Eases each node from where the last picture had it to where the next one does.

use std::rc::Rc;

use super::{GrowingTree, Strip};

/// Less than this of the way cannot be seen.
const NEGLIGIBLE: f64 = 0.004;

#[derive(Clone, Debug, Default)]
pub struct Motion {
    /// One for each node of the picture.
    from: Rc<[Strip]>,
    /// The part of the way that is still to go.
    left: f64,
}

impl Motion {
    /// The motion from `old`, as this motion shows it now, to `new`.
    pub fn then(&self, old: &GrowingTree, new: &GrowingTree) -> Self {
        let mut from: Vec<Strip> = Vec::with_capacity(new.spots.len());
        let mut earlier = old.tree.nodes.iter().enumerate().peekable();
        for (node, spot) in new.tree.nodes.iter().zip(&new.spots) {
            // Both lists are in depth-first order.
            while earlier.next_if(|(_, other)| other.path < node.path).is_some() {}
            let known = earlier.next_if(|(_, other)| other.path == node.path);
            from.push(match (known, node.parent) {
                (Some((index, _)), _) => self.strip(old, index),
                (None, Some(parent)) => carried(spot.strip, new.spots[parent].strip, from[parent]),
                (None, None) => spot.strip,
            });
        }
        Self { from: from.into(), left: 1.0 }
    }

    pub fn strip(&self, picture: &GrowingTree, index: usize) -> Strip {
        let to = picture.spots[index].strip;
        let Some(from) = self.from.get(index).filter(|_| self.is_moving()) else { return to };
        let mix = |from: f64, to: f64| to + (from - to) * self.left;
        Strip { left: mix(from.left, to.left), x: mix(from.x, to.x), right: mix(from.right, to.right) }
    }

    pub fn is_moving(&self) -> bool {
        self.left > NEGLIGIBLE
    }

    /// Goes a `fraction` of the way that is left.
    pub fn advance(&mut self, fraction: f64) {
        self.left *= 1.0 - fraction;
    }
}

/// A new node starts where it would be if its parent had not moved yet.
fn carried(strip: Strip, parent: Strip, parent_before: Strip) -> Strip {
    let scale = (parent_before.width() / parent.width().max(1.0)).min(1.0);
    let carry = |x: f64| parent_before.x + (x - parent.x) * scale;
    Strip { left: carry(strip.left), x: carry(strip.x), right: carry(strip.right) }
}
