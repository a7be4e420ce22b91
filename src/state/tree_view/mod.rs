//! How a tree is viewed. It is either drawn in a tidy layout under a camera, or fitted to its pane as it grows.

mod growing;
mod tidy;

use std::rc::Rc;

pub use growing::GrowingView;
pub use tidy::TidyView;

use super::{Settings, Shared};
use crate::figure::geometry::Viewport;
use crate::figure::growing::{Frame, OverlaySource, SearchSource, TraceSource};
use crate::figure::legend::Mark;
use crate::figure::tree::{Camera, Faces, FigureStyle, Folds, TreeOptions, TreeShape, VisibleTree, Visit};
use crate::figure::view_input::{Relative, ViewInput};
use crate::search::{Moment, Space, Walk};
use crate::solvers::timeline::Sizes;
use crate::solvers::trace::TraceTree;

/// How much of the way to its goal a picture goes in a second, as a rate of decay.
const EASING: f64 = 12.0;
/// A tidy tree that would have to shrink below this to fit its pane has no labels.
const LEAST_TIDY_SCALE: f64 = 0.5;

/// In presentation mode, lines and letters are this much larger.
pub const PRESENTING_MAGNIFICATION: f64 = 1.45;

/// The smallest text in a tree, before it is magnified. The back of a room can read 18 pixels.
pub fn least_text(settings: &Settings) -> f64 {
    if settings.display.is_presenting { 18.1 / PRESENTING_MAGNIFICATION } else { Frame::USUAL_TEXT }
}

#[derive(Clone, Default)]
pub struct TreeViewState {
    pub picture: Picture,
    viewport: Viewport,
    /// What the picture was built from, so that it is built again only when that changes.
    built_from: Option<(Version, f64)>,
}

#[derive(Clone)]
pub enum Picture {
    Tidy(TidyView),
    Growing(GrowingView),
}

/// What a tree is of.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Search {
        walk: &'a Walk,
        sizes: &'a Sizes,
        options: TreeOptions,
    },
    /// A tree that is held node by node, for a board of some size.
    Stored(&'a Shared<VisibleTree>, u8),
    /// A student's drawing, which is never folded or shrunk.
    Drawn(&'a Shared<VisibleTree>),
    /// A search in a textbook's style, with no sign of what is to come.
    SoFar {
        walk: &'a Walk,
        sizes: &'a Sizes,
        options: TreeOptions,
    },
    /// A finished search, with the nodes marked that another method places too.
    Overlay {
        walk: &'a Walk,
        sizes: &'a Sizes,
        inner: &'a Space,
    },
    /// A student's search at some step, over the correct one, whose sizes are given.
    Trace {
        tree: &'a TraceTree,
        sizes: &'a Sizes,
        step: usize,
    },
}

#[derive(Clone, PartialEq)]
enum Version {
    Search { moment: Moment, options: TreeOptions, is_counted: bool },
    Stored(Shared<VisibleTree>),
    Overlay,
    Trace(usize),
}

impl Default for Picture {
    fn default() -> Self {
        Self::Tidy(TidyView::default())
    }
}

impl Shared<TreeViewState> {
    /// Brings the picture up to date, and leaves it untouched if it is.
    pub fn show(&mut self, subject: Subject, least_text: f64) {
        let version = match subject {
            Subject::Search { walk, sizes, options } | Subject::SoFar { walk, sizes, options } => {
                Version::Search { moment: walk.moment(), options, is_counted: sizes.timeline().is_some() }
            }
            Subject::Stored(tree, _) | Subject::Drawn(tree) => Version::Stored(tree.clone()),
            Subject::Overlay { .. } => Version::Overlay,
            Subject::Trace { step, .. } => Version::Trace(step),
        };
        let built_from = Some((version, least_text));
        if self.built_from != built_from {
            self.build(subject, least_text);
            self.built_from = built_from;
        }
    }
}

impl TreeViewState {
    /// Forgets the camera, the focus and the folds.
    pub fn reset(&mut self) {
        *self = Self {
            viewport: self.viewport,
            picture: Picture::Tidy(TidyView::new(self.viewport)),
            built_from: None,
        };
    }

    fn build(&mut self, subject: Subject, least_text: f64) {
        let viewport = self.viewport;
        match subject {
            Subject::Search { walk, sizes, options } if self.is_tidy(walk, sizes, options) => {
                self.tidy().refresh(walk, sizes, options);
            }
            Subject::Search { walk, sizes, options } => {
                let view = self.growing();
                view.show(
                    &SearchSource::new(walk, sizes, options),
                    walk.space().problem.n,
                    viewport,
                    least_text,
                );
                view.expect_marks(walk.space(), sizes, options);
            }
            Subject::SoFar { walk, sizes, options } => {
                let view = self.tidy();
                view.hides_what_is_to_come = true;
                view.refresh(walk, sizes, options);
            }
            Subject::Trace { tree, sizes, step } => {
                let view = self.growing();
                view.show(&TraceSource::new(tree, sizes, step), tree.space.problem.n, viewport, least_text);
                view.expected_marks = vec![Mark::CurrentPath, Mark::Reference, Mark::DeadEnd, Mark::Solution];
            }
            Subject::Drawn(tree) => self.tidy().show(Rc::new((**tree).clone())),
            Subject::Stored(tree, _) if self.fits(tree) => self.tidy().show(Rc::new((**tree).clone())),
            Subject::Stored(tree, n) => self.growing().show(&**tree, n, viewport, least_text),
            Subject::Overlay { walk, sizes, inner } => {
                let outer =
                    SearchSource::new(walk, sizes, TreeOptions { rejected: false, ..TreeOptions::default() });
                self.growing().show(&OverlaySource { outer, inner }, inner.problem.n, viewport, least_text);
            }
        }
    }

    /// A small tree is drawn as textbooks do if its pane has room, and so is any tree in a textbook's style.
    fn is_tidy(&self, walk: &Walk, sizes: &Sizes, options: TreeOptions) -> bool {
        let is_plain = |faces| options.style == FigureStyle { faces, ..FigureStyle::default() };
        match options.shape {
            TreeShape::Growing => false,
            TreeShape::Auto if is_plain(Faces::Boards) || is_plain(Faces::Offsets) => {
                options.is_readable_whole(sizes)
                    && self.fits(&VisibleTree::of_search(walk, sizes, options, &Folds::new()))
            }
            TreeShape::Auto | TreeShape::Folded | TreeShape::Whole => true,
        }
    }

    fn fits(&self, tree: &VisibleTree) -> bool {
        Camera::fitting(tree, self.viewport).scale >= LEAST_TIDY_SCALE
    }

    fn tidy(&mut self) -> &mut TidyView {
        if let Picture::Growing(_) = self.picture {
            self.picture = Picture::Tidy(TidyView::new(self.viewport));
        }
        let Picture::Tidy(view) = &mut self.picture else { unreachable!("it has just been made tidy") };
        view
    }

    fn growing(&mut self) -> &mut GrowingView {
        if let Picture::Tidy(_) = self.picture {
            self.picture = Picture::Growing(GrowingView::default());
        }
        let Picture::Growing(view) = &mut self.picture else { unreachable!("it has just been made growing") };
        view
    }

    pub fn tree(&self) -> Rc<VisibleTree> {
        match &self.picture {
            Picture::Tidy(view) => view.tree.clone(),
            Picture::Growing(view) => view.layout().map(|layout| layout.tree.clone()).unwrap_or_default(),
        }
    }

    /// Returns the moment that was picked, if one was.
    pub fn apply(&mut self, input: ViewInput) -> Option<Moment> {
        if let ViewInput::Resize(viewport) = input {
            self.viewport = viewport;
            self.built_from = None;
        }
        let picked = match &mut self.picture {
            Picture::Tidy(view) => view.apply(input),
            Picture::Growing(view) => view.apply(input),
        };
        self.note_if_stale();
        picked
    }

    /// Brings the current node into view, if the user has looked away from it.
    pub fn reveal_current(&mut self) {
        match &mut self.picture {
            Picture::Tidy(view) => view.reveal_current(),
            Picture::Growing(view) => view.reveal_current(),
        }
        self.note_if_stale();
    }

    fn note_if_stale(&mut self) {
        let is_stale = match &self.picture {
            Picture::Tidy(view) => view.is_stale(),
            Picture::Growing(view) => view.is_stale(),
        };
        if is_stale {
            self.built_from = None;
        }
    }

    pub fn is_moving(&self) -> bool {
        match &self.picture {
            Picture::Tidy(view) => view.is_moving(),
            Picture::Growing(view) => view.motion.is_moving(),
        }
    }

    pub fn ease(&mut self, seconds: f64) {
        self.advance(1.0 - (-EASING * seconds).exp());
    }

    /// Ends any easing at once.
    pub fn snap(&mut self) {
        self.advance(1.0);
    }

    fn advance(&mut self, fraction: f64) {
        match &mut self.picture {
            Picture::Tidy(view) => view.advance(fraction),
            Picture::Growing(view) => view.motion.advance(fraction),
        }
    }
}

/// The node that a key leads to from the node at `from`, which is that node itself if there is none.
fn relative_of(tree: &VisibleTree, from: usize, relative: Relative) -> usize {
    let parent = tree.nodes[from].parent;
    let shown = |parent| tree.children(parent).filter(|&child| tree.nodes[child].visit != Visit::Hidden);
    let to = match relative {
        Relative::Current => Some(tree.current).filter(|&current| current < tree.nodes.len()),
        Relative::Parent => parent,
        Relative::Child => shown(from).next(),
        Relative::Previous => {
            parent.and_then(|parent| shown(parent).take_while(|&other| other < from).last())
        }
        Relative::Next => parent.and_then(|parent| shown(parent).find(|&other| other > from)),
    };
    to.unwrap_or(from)
}
