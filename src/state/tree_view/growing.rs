//! How a growing tree is viewed: which branch is in focus, and which node has attention.

use std::rc::Rc;

use crate::scene::{Relative, ViewInput};

use crate::tree::Path;
use crate::tree::growing::{GrowingTree, Motion, NodeDetail, Pointed};

#[derive(Clone)]
pub struct GrowingView {
    pub layout: Rc<GrowingTree>,
    pub motion: Motion,
    /// The branch that has the whole width.
    pub focus: Path,
    pub hover: Option<Pointed>,
    /// The node that has the keyboard.
    cursor: Option<Path>,
}

impl GrowingView {
    pub(super) fn new(layout: Rc<GrowingTree>) -> Self {
        Self {
            focus: layout.metrics.frame.focus,
            layout,
            motion: Motion::default(),
            hover: None,
            cursor: None,
        }
    }

    /// Eases from this layout to the next.
    pub(super) fn showing(self, layout: Rc<GrowingTree>) -> Self {
        let is_same_pane = self.layout.metrics.frame.viewport == layout.metrics.frame.viewport;
        let motion = if is_same_pane { self.motion.then(&self.layout, &layout) } else { Motion::default() };
        Self { motion, cursor: self.cursor, ..Self::new(layout) }
    }

    fn current(&self) -> Option<Path> {
        self.layout.tree.outline.now.current
    }

    /// The focus is given up when the search moves to a node outside it.
    pub(super) fn focus_for(&self, current: Option<Path>) -> Path {
        let has_left =
            current != self.current() && current.is_some_and(|path| !path.starts_with(&self.focus));
        if has_left { Path::default() } else { self.focus }
    }

    pub(super) fn reveal_current(&mut self) {
        if self.current().is_some_and(|current| !current.starts_with(&self.focus)) {
            self.focus = Path::default();
        }
    }

    pub fn cursor(&self) -> Option<Pointed> {
        Some(Pointed::Node(self.layout.tree.nearest(&self.cursor?).index))
    }

    /// Whether the focus has moved since the tree was laid out.
    pub(super) fn is_stale(&self) -> bool {
        self.layout.metrics.frame.focus != self.focus
    }

    /// Returns the node that was picked, if one was.
    pub(super) fn apply(&mut self, input: ViewInput) -> Option<Path> {
        let layout = self.layout.clone();
        let path_of = |index: usize| layout.tree.nodes[index].path;
        match input {
            ViewInput::Hover(at) => self.hover = at.and_then(|at| layout.hit(at)),
            ViewInput::Click(at) => match layout.hit(at)? {
                Pointed::Node(index) => return Some(path_of(index)),
                Pointed::Branch(index) => self.focus = path_of(index),
            },
            // The wheel has nothing to zoom here, so only keys and buttons count.
            ViewInput::Zoom(factor, None) if factor > 1.0 => {
                self.focus = layout.focus_toward(&self.cursor.or(self.current()).unwrap_or_default());
            }
            ViewInput::Zoom(_, None) => self.focus = self.focus.parent(),
            ViewInput::Fit | ViewInput::Follow => self.focus = Path::default(),
            ViewInput::Focus(None) => self.cursor = None,
            ViewInput::Focus(Some(relative)) => self.move_cursor(&layout, relative),
            ViewInput::Choose => return self.cursor,
            ViewInput::Toggle if self.cursor == Some(self.focus) => self.focus = Path::default(),
            ViewInput::Toggle => self.focus = self.cursor?,
            ViewInput::Resize(_) | ViewInput::Pan(_) | ViewInput::Zoom(..) | ViewInput::Survey(_) => {}
        }
        None
    }

    /// The focus goes along, so that the node under the cursor is large enough to see.
    fn move_cursor(&mut self, layout: &GrowingTree, relative: Relative) {
        let tree = &layout.tree;
        let from = tree.nearest(&self.cursor.or(self.current()).unwrap_or(self.focus));
        let to = tree.relative(from, relative);
        let path = to.path;
        let is_too_small = layout.spots[to.index].detail == NodeDetail::Speck || to.fold.size().is_some();
        if relative == Relative::Child && is_too_small {
            self.focus = from.path;
        } else if path.len() <= self.focus.len() {
            self.focus = path.parent();
        }
        self.cursor = Some(path);
    }
}
