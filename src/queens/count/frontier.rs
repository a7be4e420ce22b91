//! Counts a backtracking tree with SIMD.
//!
//! A depth-first count is held back by mispredicted branches. This one has almost none: each depth keeps a
//! pile of states, and a pass lets eight states at a time place their lowest candidate. Parents with
//! candidates left stay on their pile, and children with any go on the next.
#![expect(clippy::inline_always, reason = "a build for size would otherwise make calls in the inner loop")]

use wide::u16x8;

use super::Levels;
use super::lanes::{LANES, LaneSelection};
use crate::search::{Node, Space};

/// A set of offsets must fit in a lane.
pub const MAX_N: u8 = 16;

/// The states in one pass. A pile that has this many is worked on before it gets more.
const PASS: usize = 256;
/// So a pile holds fewer than this. It is a power of two: a remainder then spares the bounds checks.
const PILE: usize = 2 * PASS;

/// The four sets of a state: the offsets that are attacked in its line, by kind, and those still to try.
const STRAIGHT: usize = 0;
const RISING: usize = 1;
const FALLING: usize = 2;
const CANDIDATES: usize = 3;

/// The states that wait to fill one line.
#[derive(Clone)]
struct Pile {
    sets: [[u16; PILE + LANES]; 4],
    len: usize,
    /// The line's offsets that are neither blocked nor attacked from above the branch.
    free: u16,
    /// How far this line is from the one before, which is more than 1 across pinned queens.
    gap: u32,
    /// The queens placed on this line so far.
    placed: u64,
}

/// The nodes at each depth below `node`, whose tree fills lines in order and refuses attacked squares.
pub fn levels(space: &Space, node: &Node) -> Levels {
    let mut piles = vec![Pile { sets: [[0; _]; _], len: 0, free: 0, gap: 0, placed: 0 }; space.height(node)];
    let mut previous = 0;
    for (pile, line) in piles.iter_mut().zip(space.empty_lines(node.position).iter()) {
        pile.free = space.free(node.position, line).bits() as u16;
        pile.gap = (line - std::mem::replace(&mut previous, line)).into();
    }
    if let Some(top) = piles.first_mut().filter(|_| !node.accepted.is_empty()) {
        (top.sets[CANDIDATES][0], top.len) = (node.accepted.bits() as u16, 1);
    }
    // Emptying the piles from the top down gives each the fullest passes.
    for depth in 0..piles.len() {
        work_off(&mut piles[depth..], 1);
    }
    let mut levels = [0; _];
    levels[1..].iter_mut().zip(&piles).for_each(|(level, pile)| *level = pile.placed);
    levels
}

/// Makes passes over the first pile until it has fewer than `least` states.
fn work_off(stack: &mut [Pile], least: usize) {
    let [pile, below @ ..] = stack else { return };
    while pile.len >= least {
        match below {
            // On the last line one offset is left, so a state that has a candidate is one solution.
            [] => pile.placed += std::mem::take(&mut pile.len) as u64,
            [bottom] => bottom.placed += pass::<false>(pile, bottom) as u64,
            [next, ..] => {
                next.len = pass::<true>(pile, next);
                work_off(below, PASS);
            }
        }
    }
}

/// Lets the top states of `pile` each place a queen. Returns the length of `next` with their children.
#[inline(never)]
fn pass<const STORES_CHILDREN: bool>(pile: &mut Pile, next: &mut Pile) -> usize {
    let (first, end) = (pile.len.saturating_sub(PASS), pile.len);
    pile.placed += (end - first) as u64;
    // The lanes past the end get states that have neither candidates nor children.
    pile.store(end, [[u16::MAX; LANES], [0; LANES], [0; LANES], [0; LANES]]);

    let (free, gap) = (u16x8::splat(next.free), next.gap);
    let (mut read, mut parents, mut children) = (first, first, next.len);
    while read < end {
        let [straight, rising, falling, candidates] = pile.load(read);
        let queen = candidates & (u16x8::ZERO - candidates);
        parents += pile.keep(parents, [straight, rising, falling, candidates ^ queen]);

        let (straight, rising, falling) =
            (straight | queen, (rising | queen) >> gap, (falling | queen) << gap);
        let candidates = free & !(straight | rising | falling);
        children += if STORES_CHILDREN {
            next.keep(children, [straight, rising, falling, candidates])
        } else {
            LaneSelection::occupied(candidates).count()
        };
        read += LANES;
    }
    pile.len = parents;
    children
}

impl Pile {
    #[inline(always)]
    fn load(&self, at: usize) -> [u16x8; 4] {
        [
            self.lanes(STRAIGHT, at),
            self.lanes(RISING, at),
            self.lanes(FALLING, at),
            self.lanes(CANDIDATES, at),
        ]
    }

    #[inline(always)]
    fn lanes(&self, set: usize, at: usize) -> u16x8 {
        u16x8::from_array(*self.sets[set][at % PILE..].first_chunk().unwrap_or(&[0; LANES]))
    }

    #[inline(always)]
    fn store(&mut self, at: usize, [straight, rising, falling, candidates]: [[u16; LANES]; 4]) {
        self.set_lanes(STRAIGHT, at, straight);
        self.set_lanes(RISING, at, rising);
        self.set_lanes(FALLING, at, falling);
        self.set_lanes(CANDIDATES, at, candidates);
    }

    #[inline(always)]
    fn set_lanes(&mut self, set: usize, at: usize, lanes: [u16; LANES]) {
        if let Some(place) = self.sets[set][at % PILE..].first_chunk_mut() {
            *place = lanes;
        }
    }

    /// Stores those of eight states that have candidates, and says how many they are.
    #[inline(always)]
    fn keep(&mut self, at: usize, [straight, rising, falling, candidates]: [u16x8; 4]) -> usize {
        let kept = LaneSelection::occupied(candidates);
        self.store(at, [kept.pack(straight), kept.pack(rising), kept.pack(falling), kept.pack(candidates)]);
        kept.count()
    }
}
