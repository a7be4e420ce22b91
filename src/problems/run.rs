//! The one backtracking search that all these problems share, and its record.

use std::ops::ControlFlow;

use super::instance::Instance;
use super::problem::{PartialSolution, Tentative};
use super::vocabulary::{choice_of, label_at};
use crate::bits::BitSet;
use crate::queens::recording::{Recording, tally_of};
use crate::search::{Goal, Tally};
use crate::tree::{History, HistorySource, Label, Path, TreeOptions, TreeShape, Turn};

pub const MOST_TRIES: usize = 200_000;
/// A tree of this size is drawn whole, as the books draw it.
const MOST_TRIES_IN_A_FIGURE: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstanceSearch {
    pub instance: Instance,
    pub goal: Goal,
}

pub struct InstanceRun {
    pub search: InstanceSearch,
    /// It has no steps if the search is too long.
    pub history: History,
    pub is_too_long: bool,
    /// The kept nodes at each depth.
    pub levels: [u64; Path::MOST_LEVELS + 1],
}

impl InstanceSearch {
    pub fn choices_below(&self, path: &[u8]) -> BitSet {
        let is_leaf = path.len() >= self.instance.height() || self.instance.is_solution(path);
        if is_leaf { BitSet::EMPTY } else { self.instance.choices(path) }
    }
}

impl InstanceRun {
    pub fn new(search: InstanceSearch) -> Self {
        let mut run = Self { search, history: History::default(), is_too_long: false, levels: [0; _] };
        run.levels[0] = 1;
        let _ = run.explore(Path::default());
        if run.is_too_long {
            run.history = History::default();
        }
        run
    }

    fn explore(&mut self, path: Path) -> ControlFlow<()> {
        for choice in self.search.choices_below(&path).iter() {
            if self.history.nodes.len() > MOST_TRIES {
                self.is_too_long = true;
                return ControlFlow::Break(());
            }
            let child = path.child(choice);
            let Label(label) = label_at(&child);
            if !self.search.instance.is_promising(&child) {
                self.history.reject(label);
                continue;
            }
            let is_solution = self.search.instance.is_solution(&child);
            self.history.keep(label, is_solution);
            self.levels[child.len()] += 1;
            if is_solution && self.search.goal == Goal::First {
                return ControlFlow::Break(());
            }
            self.explore(child)?;
            self.history.leave();
        }
        ControlFlow::Continue(())
    }

    /// The choices that lead to a node.
    pub fn choices_to(&self, node: usize) -> Path {
        self.history.labels(node).into_iter().map(|label| choice_of(Label(label))).collect()
    }

    /// The choices of the node that a step tries or leaves.
    pub fn choices_at(&self, step: usize) -> Path {
        self.choices_to(self.history.node_of(step))
    }

    pub fn partial_solution(&self, step: usize) -> PartialSolution {
        let path = self.choices_at(step);
        let tentative = match self.history.turn(step) {
            Turn::Start | Turn::Keep => return PartialSolution::of(path),
            Turn::Reject => Tentative::Rejected,
            Turn::Leave => Tentative::Undone,
        };
        PartialSolution {
            tentative: path.last().map(|&choice| (choice, tentative)),
            ..PartialSolution::of(path.parent())
        }
    }

    pub fn tally(&self, step: usize) -> Tally {
        tally_of(&self.history, step)
    }

    /// The choices of a solution that the search finds. The first has the number 1.
    pub fn solution(&self, number: u64) -> Path {
        self.choices_to(self.history.nodes.partition_point(|node| u64::from(node.solutions) < number))
    }

    pub fn source(&self, step: usize, sees_ahead: bool) -> HistorySource<'_> {
        let mut source = HistorySource::new(&self.history, step, self.search.instance.outline());
        source.sees_ahead = sees_ahead;
        source
    }

    /// The user's options, in the terms of this problem. A large tree in the page's own style is left to grow.
    pub fn tree_options(&self, asked: TreeOptions) -> TreeOptions {
        let is_small = self.history.size().tries_at_most(MOST_TRIES_IN_A_FIGURE);
        if asked.style.is_plain() && (!is_small || asked.shape == TreeShape::Growing) {
            return asked;
        }
        let style = self.search.instance.style_of_figure(asked.style);
        let is_whole = is_small && asked.shape == TreeShape::Auto && !style.is_plain();
        TreeOptions { style, shape: if is_whole { TreeShape::Whole } else { asked.shape }, ..asked }
    }
}

impl Recording for InstanceRun {
    fn history(&self) -> Option<&History> {
        Some(&self.history)
    }
}
