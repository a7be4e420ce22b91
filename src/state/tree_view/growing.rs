//! How a growing tree is viewed: which branch is in focus, and which node has attention.

use std::rc::Rc;

use crate::figure::geometry::Viewport;
use crate::figure::growing::{Frame, GrowingTree, MOST_NODES, Motion, NodeDetail, Pointed, TreeSource};
use crate::figure::legend::Mark;
use crate::figure::tree::{Fold, TreeOptions};
use crate::figure::view_input::{Relative, ViewInput};
use crate::search::{Moment, Path, Space};
use crate::solvers::timeline::Sizes;

#[derive(Clone, Default)]
pub struct GrowingView {
    layout: Option<Rc<GrowingTree>>,
    pub motion: Motion,
    /// The branch that has the whole width.
    pub focus: Path,
    pub hover: Option<Pointed>,
    /// The node that has the keyboard.
    cursor: Option<Path>,
    current: Option<Path>,
    /// What a step could bring, so that the legend stands still while the search runs.
    pub(super) expected_marks: Vec<Mark>,
}

impl GrowingView {
    pub fn layout(&self) -> Option<&GrowingTree> {
        self.layout.as_deref()
    }

    pub(super) fn show(&mut self, source: &impl TreeSource, n: u8, viewport: Viewport, least_text: f64) {
        let current = source.current();
        if std::mem::replace(&mut self.current, current) != current {
            self.reveal_current();
        }
        let mut layout = GrowingTree::new(source, Frame { viewport, focus: self.focus, least_text }, n);
        // The branch in focus may no longer be shown, as when seeing ahead is turned off.
        if layout.tree.nodes[layout.tree.nearest(&self.focus)].path != self.focus {
            self.focus = Path::default();
            layout = GrowingTree::new(source, Frame { viewport, focus: self.focus, least_text }, n);
        }
        let old = self.layout().filter(|old| old.metrics.frame.viewport == viewport);
        self.motion = old.map_or_else(Motion::default, |old| self.motion.then(old, &layout));
        self.layout = Some(Rc::new(layout));
        self.hover = None;
    }

    pub(super) fn reveal_current(&mut self) {
        if self.current.is_some_and(|current| !current.starts_with(&self.focus)) {
            self.focus = Path::default();
        }
    }

    pub(super) fn expect_marks(&mut self, space: &Space, sizes: &Sizes, options: TreeOptions) {
        let placements = sizes.timeline().map(|timeline| timeline.total.placements);
        let marks = [
            (Mark::CurrentPath, true),
            (Mark::Refused, options.rejected),
            (Mark::DeadEnd, true),
            (Mark::Solution, true),
            (Mark::Silhouette, placements.is_none_or(|placements| placements as f64 > MOST_NODES)),
            (Mark::Estimate, matches!(sizes, Sizes::Estimated(_))),
            (Mark::Untried, options.rejected && !options.ahead),
            (Mark::PassedOver, options.rejected && space.jumps.is_some()),
            (Mark::Ahead, options.ahead),
        ];
        self.expected_marks =
            marks.into_iter().filter_map(|(mark, is_expected)| is_expected.then_some(mark)).collect();
    }

    /// What the legend lists.
    pub fn marks(&self) -> Vec<Mark> {
        let mut marks = self.layout().map(GrowingTree::marks).unwrap_or_default();
        marks.extend(&self.expected_marks);
        marks.sort();
        marks.dedup();
        marks
    }

    pub fn cursor(&self) -> Option<Pointed> {
        Some(Pointed::Node(self.layout()?.tree.nearest(&self.cursor?)))
    }

    /// Whether the focus has moved since the tree was laid out.
    pub(super) fn is_stale(&self) -> bool {
        self.layout().is_some_and(|layout| layout.metrics.frame.focus != self.focus)
    }

    /// Returns the moment that was picked, if one was.
    pub(super) fn apply(&mut self, input: ViewInput) -> Option<Moment> {
        let layout = self.layout.clone()?;
        let path_of = |index: usize| layout.tree.nodes[index].path;
        match input {
            ViewInput::Hover(at) => self.hover = at.and_then(|at| layout.hit(at)),
            ViewInput::Click(at) => match layout.hit(at)? {
                Pointed::Node(index) => return Some(Moment::tried(path_of(index))),
                Pointed::Branch(index) => self.focus = path_of(index),
            },
            // The wheel has nothing to zoom here, so only keys and buttons count.
            ViewInput::Zoom(factor, None) if factor > 1.0 => {
                self.focus = layout.focus_toward(&self.cursor.or(self.current).unwrap_or_default());
            }
            ViewInput::Zoom(_, None) => self.focus = self.focus.parent(),
            ViewInput::Fit | ViewInput::Follow => self.focus = Path::default(),
            ViewInput::Focus(None) => self.cursor = None,
            ViewInput::Focus(Some(relative)) => self.move_cursor(&layout, relative),
            ViewInput::Choose => return self.cursor.map(Moment::tried),
            ViewInput::Toggle if self.cursor == Some(self.focus) => self.focus = Path::default(),
            ViewInput::Toggle => self.focus = self.cursor?,
            ViewInput::Resize(_) | ViewInput::Pan(_) | ViewInput::Zoom(..) | ViewInput::Survey(_) => {}
        }
        None
    }

    /// The focus goes along, so that the node under the cursor is large enough to see.
    fn move_cursor(&mut self, layout: &GrowingTree, relative: Relative) {
        let tree = &layout.tree;
        let from = tree.nearest(&self.cursor.or(self.current).unwrap_or(self.focus));
        let to = super::relative_of(tree, from, relative);
        let path = tree.nodes[to].path;
        let is_too_small =
            layout.spots[to].detail == NodeDetail::Speck || matches!(tree.nodes[to].fold, Fold::Closed(_));
        if relative == Relative::Child && is_too_small {
            self.focus = tree.nodes[from].path;
        } else if path.len() <= self.focus.len() {
            self.focus = path.parent();
        }
        self.cursor = Some(path);
    }
}
