use crate::bits::BitSet;
use crate::search::{Space, Tries};
use crate::tree::Path;

/// A node's place, depth first from 1, in the tree that the method would have if it rejected nothing.
/// Blocked squares keep their numbers, so that those of the other nodes do not depend on them.
pub fn unpruned_number(space: &Space, path: &Path) -> Option<u64> {
    let repeats_offsets = space.method.tries == Tries::Every;
    let branching = |height: usize| if repeats_offsets { space.problem.n.into() } else { height as u64 };
    // The nodes of a full branch of some height, its top included.
    let size = |height: usize| {
        (1..=height).try_fold(1_u64, |below, height| below.checked_mul(branching(height))?.checked_add(1))
    };
    let (mut number, mut used) = (1_u64, space.root.position.offsets);
    for (depth, &offset) in (1..).zip(space.path_by_offsets(path).iter()) {
        let siblings = if repeats_offsets { BitSet::FULL } else { BitSet::FULL - used };
        let earlier = (siblings & BitSet::below(offset)).len();
        let passed = if earlier == 0 {
            0
        } else {
            size(space.height(&space.root) - depth)?.checked_mul(earlier.into())?
        };
        number = number.checked_add(passed)?.checked_add(1)?;
        used = used.with(offset);
    }
    Some(number)
}
