//! How a tree is viewed: under a camera if its layout is tidy, or with a branch in focus if it is growing.

mod growing;
mod tidy;

use std::rc::Rc;

pub use growing::GrowingView;
pub use tidy::TidyView;

use super::settings::Settings;
use super::shared::Shared;
use crate::queens::notation::Labels;
use crate::scene::{ViewInput, Viewport};
use crate::search::Moment;
use crate::tree::{
    Folds, Frame, Layout, Path, Plan, StoredTree, Surface, TreeOptions, TreeShape, TreeSource,
};

/// How much of the way to its goal a picture goes in a second, as a rate of decay.
const EASING: f64 = 12.0;
/// In presentation mode, lines and letters are this much larger.
pub const PRESENTING_MAGNIFICATION: f64 = 1.45;

#[derive(Clone, Default)]
pub struct TreeViewState {
    /// `None` until the tree is first shown.
    pub display: Option<TreeDisplay>,
    viewport: Viewport,
    /// What the layout was made from, so that it is made again only when that changes.
    made_from: Option<(SourceVersion, Wishes)>,
}

#[derive(Clone)]
pub enum TreeDisplay {
    Tidy(TidyView),
    Growing(GrowingView),
}

/// Tells one state of a source from another.
#[derive(Clone, PartialEq)]
pub enum SourceVersion {
    Search { moment: Moment, is_counted: bool },
    Step(usize),
    Stored(Shared<StoredTree>),
}

/// What the user and the screen ask of a tree.
#[derive(Clone, Copy, PartialEq)]
pub struct Wishes {
    pub options: TreeOptions,
    pub surface: Surface,
    pub labels: Labels,
    least_text: f64,
}

impl Wishes {
    pub fn new(options: TreeOptions, settings: &Settings) -> Self {
        Self { options, surface: Surface::Screen, labels: settings.labels, least_text: least_text(settings) }
    }
}

/// The smallest text in a tree, before it is magnified. The back of a room can read 18 pixels.
pub fn least_text(settings: &Settings) -> f64 {
    if settings.display.is_presenting { 18.1 / PRESENTING_MAGNIFICATION } else { Frame::default().least_text }
}

impl Shared<TreeViewState> {
    /// Brings the picture up to date, and leaves it untouched if it is.
    pub fn show(&mut self, source: &impl TreeSource, version: SourceVersion, wishes: Wishes) {
        let made_from = Some((version, wishes));
        if self.made_from != made_from {
            self.lay_out(source, wishes);
            self.made_from = made_from;
        }
    }
}

impl TreeViewState {
    /// Forgets the camera, the focus and the folds.
    pub fn reset(&mut self) {
        *self = Self { viewport: self.viewport, ..Self::default() };
    }

    fn lay_out(&mut self, source: &impl TreeSource, wishes: Wishes) {
        let old = self.made_from.as_ref().map(|(_, old)| *old);
        if old.is_some_and(|old| old.options.shape != wishes.options.shape) {
            self.reset();
        }
        let mut plan = Plan::new(wishes.options, wishes.surface);
        plan.frame = Frame { viewport: self.viewport, focus: Path::default(), least_text: wishes.least_text };
        match &self.display {
            Some(TreeDisplay::Tidy(view)) => plan.folds.clone_from(view.folds()),
            Some(TreeDisplay::Growing(view)) => {
                plan.frame.focus = view.focus_for(source.outline().now.current);
                // A tree that did not fit its pane at the last step does not fit now, so it is not tried again.
                if old == Some(wishes) && view.layout.tree.outline.size == source.outline().size {
                    plan.options.shape = TreeShape::Growing;
                }
            }
            None => {}
        }
        let mut layout = Layout::new(source, &plan);
        // The branch in focus may no longer be shown, as when seeing ahead is turned off.
        if layout.tree().nearest(&plan.frame.focus).path != plan.frame.focus {
            plan.frame.focus = Path::default();
            layout = Layout::new(source, &plan);
        }
        self.display = Some(match (layout, self.display.take()) {
            (Layout::Tidy(new), Some(TreeDisplay::Tidy(view))) => {
                TreeDisplay::Tidy(view.showing(Rc::new(new)))
            }
            (Layout::Tidy(new), _) => TreeDisplay::Tidy(TidyView::new(Rc::new(new), self.viewport)),
            (Layout::Growing(new), Some(TreeDisplay::Growing(view))) => {
                TreeDisplay::Growing(view.showing(Rc::new(new)))
            }
            (Layout::Growing(new), _) => TreeDisplay::Growing(GrowingView::new(Rc::new(new))),
        });
    }

    #[cfg(test)]
    pub fn tree(&self) -> Option<&crate::tree::ShownTree> {
        Some(match self.display.as_ref()? {
            TreeDisplay::Tidy(view) => &view.layout.tree,
            TreeDisplay::Growing(view) => &view.layout.tree,
        })
    }

    pub fn tidy(&self) -> Option<&TidyView> {
        if let Some(TreeDisplay::Tidy(view)) = &self.display { Some(view) } else { None }
    }

    pub fn growing(&self) -> Option<&GrowingView> {
        if let Some(TreeDisplay::Growing(view)) = &self.display { Some(view) } else { None }
    }

    pub fn folds(&self) -> Folds {
        self.tidy().map(|view| view.folds().clone()).unwrap_or_default()
    }

    /// Returns the node that was picked, if one was.
    pub fn apply(&mut self, input: ViewInput) -> Option<Path> {
        if let ViewInput::Resize(viewport) = input {
            (self.viewport, self.made_from) = (viewport, None);
        }
        let picked = match self.display.as_mut()? {
            TreeDisplay::Tidy(view) => view.apply(input),
            TreeDisplay::Growing(view) => view.apply(input),
        };
        self.note_if_stale();
        picked
    }

    /// Brings the current node into view, if the user has looked away from it.
    pub fn reveal_current(&mut self) {
        match &mut self.display {
            Some(TreeDisplay::Tidy(view)) => view.reveal_current(),
            Some(TreeDisplay::Growing(view)) => view.reveal_current(),
            None => {}
        }
        self.note_if_stale();
    }

    fn note_if_stale(&mut self) {
        if self.tidy().is_some_and(TidyView::is_stale) || self.growing().is_some_and(GrowingView::is_stale) {
            self.made_from = None;
        }
    }

    pub fn is_moving(&self) -> bool {
        self.tidy().is_some_and(TidyView::is_moving)
            || self.growing().is_some_and(|view| view.motion.is_moving())
    }

    pub fn ease(&mut self, seconds: f64) {
        self.advance(1.0 - (-EASING * seconds).exp());
    }

    /// Ends any easing at once.
    pub fn snap(&mut self) {
        self.advance(1.0);
    }

    fn advance(&mut self, fraction: f64) {
        match &mut self.display {
            Some(TreeDisplay::Tidy(view)) => view.advance(fraction),
            Some(TreeDisplay::Growing(view)) => view.motion.advance(fraction),
            None => {}
        }
    }
}
