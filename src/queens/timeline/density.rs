//! Where along a search its solutions lie, for the marks on the timeline.

use super::Timeline;
use crate::search::{Goal, Node};
use crate::tree::Path;

impl Timeline {
    /// The solutions in each of `count` equal stretches of the search. Where the tree is large, a branch's
    /// solutions are put at its middle; such a branch is far shorter than a stretch.
    pub fn solution_density(&self, count: usize) -> Vec<u64> {
        let mut stretches = vec![0; count];
        if self.space.problem.goal == Goal::First || self.space.root.is_solution() {
            stretches[count - 1] = self.total.solutions;
        } else if self.queue.is_some() {
            for moment in (1..=self.total.solutions).filter_map(|number| self.solution(number)) {
                let step = self.tally_at(&moment).steps();
                stretches[(step * count as u64 / (self.total.steps() + 1)) as usize] += 1;
            }
        } else {
            self.spread(&Path::default(), &self.space.root, 0, &mut stretches);
        }
        stretches
    }

    /// Adds the solutions below `node`, which is placed at `step`, to their stretches.
    fn spread(&self, path: &Path, node: &Node, mut step: u64, stretches: &mut [u64]) {
        let stretch_length = (self.total.steps() + 1) as f64 / stretches.len() as f64;
        for rank in node.candidates.iter() {
            let branch = self.whole_try(path, node, rank);
            if branch.solutions > 0 {
                let child = self.space.child(node, rank);
                if child.is_solution() || (branch.steps() as f64) < stretch_length {
                    let middle = (step + branch.steps() / 2) as f64 + 0.5;
                    stretches[(middle / stretch_length) as usize] += branch.solutions;
                } else {
                    self.spread(&path.child(rank), &child, step + 1, stretches);
                }
            }
            step += branch.steps();
        }
    }
}
