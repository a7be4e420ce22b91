//! How a tree is viewed: the camera, what is opened by hand, and which node has attention.

use std::rc::Rc;

use crate::figure::geometry::Viewport;
use crate::figure::tree::{Camera, Fold, Folds, TreeOptions, VisibleTree, Visit};
use crate::figure::view_input::{Relative, ViewInput};
use crate::search::{Moment, Path, Walk};
use crate::solvers::timeline::Sizes;

/// How much of the way to its goal the camera goes in a second, as a rate of decay.
const EASING: f64 = 14.0;

/// Where the camera is heading.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Aim {
    /// At the current node, at a readable scale unless the user has chosen one.
    Follow(Option<f64>),
    Fit,
    Free(Camera),
}

#[derive(Clone, Debug)]
pub struct TreeViewState {
    pub tree: Rc<VisibleTree>,
    pub viewport: Viewport,
    /// Where the camera is now; it eases towards its aim. `None` when it should be there at once.
    eased: Option<Camera>,
    aim: Aim,
    folds: Rc<Folds>,
    pub hover: Option<Path>,
    pub focus: Option<Path>,
    /// What `tree` was built from, so that it is built again only when that changes.
    source: Option<BuiltFrom>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct BuiltFrom {
    moment: Moment,
    options: TreeOptions,
    is_counted: bool,
}

impl Default for TreeViewState {
    fn default() -> Self {
        Self {
            tree: Rc::default(),
            viewport: Viewport::default(),
            eased: None,
            aim: Aim::Follow(None),
            folds: Rc::default(),
            hover: None,
            focus: None,
            source: None,
        }
    }
}

impl TreeViewState {
    pub fn reset(&mut self) {
        *self = Self { viewport: self.viewport, ..Self::default() };
    }

    /// Shows the same tree as if for the first time.
    pub fn reset_view(&mut self) {
        let (tree, has_source) = (self.tree.clone(), self.source.is_some());
        self.reset();
        if !has_source {
            self.tree = tree;
        }
    }

    pub fn refresh(&mut self, walk: &Walk, sizes: &Sizes, options: TreeOptions) {
        let source =
            Some(BuiltFrom { moment: walk.moment(), options, is_counted: sizes.timeline().is_some() });
        if self.source == source {
            return;
        }
        if self.source.is_some_and(|old| old.options.shape != options.shape) {
            self.reset();
        }
        if self.source.is_some_and(|old| old.moment != walk.moment()) {
            self.hover = None;
        }
        self.show(VisibleTree::of_search(walk, sizes, options, &self.folds));
        self.source = source;
    }

    pub fn show(&mut self, tree: VisibleTree) {
        let is_first = self.tree.nodes.is_empty();
        self.eased = (!is_first).then(|| self.camera());
        self.tree = Rc::new(tree);
        if is_first && self.tree.is_panorama {
            self.aim = Aim::Fit;
        }
        self.focus = self.focus.map(|path| self.tree.nodes[self.tree.nearest(&path)].path);
    }

    pub fn camera(&self) -> Camera {
        self.eased.unwrap_or_else(|| self.goal())
    }

    fn goal(&self) -> Camera {
        match self.aim {
            Aim::Free(camera) => camera,
            Aim::Fit => Camera::fitting(&self.tree, self.viewport),
            Aim::Follow(scale) => Camera::following(&self.tree, self.viewport, scale, self.eased),
        }
    }

    pub fn folds(&self) -> &Folds {
        &self.folds
    }

    pub fn is_following(&self) -> bool {
        matches!(self.aim, Aim::Follow(_))
    }

    pub fn is_moving(&self) -> bool {
        self.eased.is_some_and(|camera| camera != self.goal())
    }

    pub fn ease(&mut self, seconds: f64) {
        self.eased = self.eased.map(|camera| camera.towards(self.goal(), 1.0 - (-EASING * seconds).exp()));
    }

    /// Ends any easing at once.
    pub fn snap(&mut self) {
        self.eased = Some(self.goal());
    }

    /// Returns the moment that was picked, if one was.
    pub fn apply(&mut self, input: ViewInput) -> Option<Moment> {
        let (tree, camera) = (self.tree.clone(), self.camera());
        let projection = camera.projection(&tree, self.viewport);
        match input {
            ViewInput::Resize(viewport) => (self.viewport, self.eased) = (viewport, None),
            ViewInput::Pan(by) => self.hold(projection.panned(by)),
            ViewInput::Zoom(factor, None) if self.is_following() => {
                self.glide(Aim::Follow(Some(projection.limit_scale(self.goal().scale * factor))));
            }
            ViewInput::Zoom(factor, around) => self.hold(projection.zoomed(factor, around)),
            ViewInput::Fit => self.glide(Aim::Fit),
            ViewInput::Follow if self.aim == Aim::Follow(None) => self.hold(camera),
            ViewInput::Follow => self.glide(Aim::Follow(None)),
            ViewInput::Survey(fractions) => self.hold(projection.surveying(fractions)),
            ViewInput::Hover(at) => {
                self.hover = at.and_then(|at| projection.hit(at)).map(|hit| tree.nodes[hit.node].path)
            }
            ViewInput::Click(at) => {
                let hit = projection.hit(at)?;
                let node = &tree.nodes[hit.node];
                if !hit.toggles {
                    return Some(Moment::tried(node.path));
                }
                self.hold(camera);
                self.toggle(hit.node);
            }
            ViewInput::Focus(None) => self.focus = None,
            ViewInput::Focus(Some(relative)) => self.move_focus(relative),
            ViewInput::Choose => return self.focus.map(Moment::tried),
            ViewInput::Toggle => self.toggle(tree.nearest(&self.focus?)),
        }
        None
    }

    fn glide(&mut self, aim: Aim) {
        self.eased = Some(self.camera());
        self.aim = aim;
    }

    fn hold(&mut self, camera: Camera) {
        (self.aim, self.eased, self.hover) = (Aim::Free(camera), None, None);
    }

    fn toggle(&mut self, index: usize) {
        let node = &self.tree.nodes[index];
        if node.fold != Fold::Fixed {
            Rc::make_mut(&mut self.folds).insert(node.path, node.fold != Fold::Open);
            self.source = None;
        }
    }

    fn move_focus(&mut self, relative: Relative) {
        let tree = self.tree.clone();
        let from = self.focus.map_or(tree.current, |path| tree.nearest(&path));
        let parent = tree.nodes[from].parent;
        let shown = |parent| tree.children(parent).filter(|&child| tree.nodes[child].visit != Visit::Hidden);
        let to = match relative {
            Relative::Current => Some(tree.current),
            Relative::Parent => parent,
            Relative::Child => shown(from).next(),
            Relative::Previous => {
                parent.and_then(|parent| shown(parent).take_while(|&other| other < from).last())
            }
            Relative::Next => parent.and_then(|parent| shown(parent).find(|&other| other > from)),
        };
        if relative == Relative::Child && matches!(tree.nodes[from].fold, Fold::Closed(_)) {
            self.toggle(from);
        }
        let node = &tree.nodes[to.unwrap_or(from)];
        self.focus = Some(node.path);
        let (camera, projection) = (self.camera(), self.camera().projection(&tree, self.viewport));
        if projection.revealing(node) != camera {
            self.glide(Aim::Free(projection.revealing(node)));
        }
    }
}
