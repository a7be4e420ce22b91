use super::memo::Memo;
use crate::queens::count;
use crate::queens::count::Levels;
use crate::search::{Node, Space, Tally};
use crate::tree::Path;

/// The sizes of the large branches near the root. Smaller ones are counted when asked for.
#[derive(Debug)]
pub struct BranchIndex {
    /// Every node down to the index's depth, in depth-first order.
    stored: Vec<(Path, Tally)>,
    depth: usize,
    recent: Memo<Tally>,
    pub levels: Levels,
}

impl BranchIndex {
    /// `counted` gives the size of each branch at `depth`, and `levels` the nodes deeper than that.
    pub fn new(space: &Space, depth: usize, levels: &Levels, counted: &dyn Fn(&Path) -> Tally) -> Self {
        let mut index = Self { stored: Vec::new(), depth, recent: Memo::new(), levels: *levels };
        index.add(space, Path::default(), &space.root, depth, counted);
        index
    }

    fn add(
        &mut self,
        space: &Space,
        path: Path,
        node: &Node,
        depth: usize,
        counted: &dyn Fn(&Path) -> Tally,
    ) -> Tally {
        let slot = self.stored.len();
        self.stored.push((path, Tally::default()));
        self.levels[path.len()] += 1;
        let mut below = Tally::default();
        if path.len() == depth {
            below = counted(&path);
        } else {
            below.tries = (node.candidates - node.accepted).len().into();
            for rank in node.accepted.iter() {
                let child = space.child(node, rank);
                below += Tally::place(child.is_solution()) + Tally::BACKTRACK;
                below += self.add(space, path.child(rank), &child, depth, counted);
            }
        }
        self.stored[slot].1 = below;
        below
    }

    /// What happens below the node at `path`: looked up, or else counted now.
    pub fn below(&self, space: &Space, path: &Path, node: &Node) -> Tally {
        if path.len() > self.depth {
            return self.recent.get_or(path, || count::census(space, node).tally);
        }
        let wanted = if space.has_rising_twin() { space.path_by_offsets(path) } else { *path };
        self.stored[self.stored.partition_point(|(stored, _)| *stored < wanted)].1
    }
}
