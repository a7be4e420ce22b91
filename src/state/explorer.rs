//! How a tree is being looked at: the camera, what is opened by hand, and which node has attention.

use std::rc::Rc;

use super::{Look, Relative};
use crate::search::{Moment, Path, Walk};
use crate::timeline::Sizes;
use crate::tree::{Camera, Fold, Folds, Outline, TreeOptions, Viewport, Visit};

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
pub struct Explorer {
    pub outline: Rc<Outline>,
    pub viewport: Viewport,
    /// Where the camera is now; it eases towards its aim. `None` when it should be there at once.
    eased: Option<Camera>,
    aim: Aim,
    folds: Rc<Folds>,
    pub hover: Option<Path>,
    pub focus: Option<Path>,
    /// What `outline` was built from, so that it is built again only when that changes.
    source: Option<Source>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Source {
    moment: Moment,
    options: TreeOptions,
    is_counted: bool,
}

impl Default for Explorer {
    fn default() -> Self {
        Self {
            outline: Rc::default(),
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

impl Explorer {
    pub fn reset(&mut self) {
        *self = Self { viewport: self.viewport, ..Self::default() };
    }

    pub fn refresh(&mut self, walk: &Walk, sizes: &Sizes, options: TreeOptions) {
        let source = Some(Source { moment: walk.moment(), options, is_counted: sizes.timeline().is_some() });
        if self.source == source {
            return;
        }
        if self.source.is_some_and(|old| old.options.shape != options.shape) {
            self.reset();
        }
        if self.source.is_some_and(|old| old.moment != walk.moment()) {
            self.hover = None;
        }
        self.show(Outline::of_search(walk, sizes, options, &self.folds));
        self.source = source;
    }

    pub fn show(&mut self, outline: Outline) {
        let is_first = self.outline.nodes.is_empty();
        self.eased = (!is_first).then(|| self.camera());
        self.outline = Rc::new(outline);
        if is_first && self.outline.is_panorama {
            self.aim = Aim::Fit;
        }
        self.focus = self.focus.map(|path| self.outline.nodes[self.outline.nearest(&path)].path);
    }

    pub fn camera(&self) -> Camera {
        self.eased.unwrap_or_else(|| self.goal())
    }

    fn goal(&self) -> Camera {
        match self.aim {
            Aim::Free(camera) => camera,
            Aim::Fit => Camera::fitting(&self.outline, self.viewport),
            Aim::Follow(scale) => Camera::following(&self.outline, self.viewport, scale, self.eased),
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
    pub fn look(&mut self, look: Look) -> Option<Moment> {
        let (outline, camera) = (self.outline.clone(), self.camera());
        let lens = camera.lens(&outline, self.viewport);
        match look {
            Look::Resize(viewport) => (self.viewport, self.eased) = (viewport, None),
            Look::Pan(by) => self.hold(lens.panned(by)),
            Look::Zoom(factor, None) if self.is_following() => {
                self.glide(Aim::Follow(Some(lens.limit_scale(self.goal().scale * factor))));
            }
            Look::Zoom(factor, around) => self.hold(lens.zoomed(factor, around)),
            Look::Fit => self.glide(Aim::Fit),
            Look::Follow if self.aim == Aim::Follow(None) => self.hold(camera),
            Look::Follow => self.glide(Aim::Follow(None)),
            Look::Survey(fractions) => self.hold(lens.surveying(fractions)),
            Look::Hover(at) => {
                self.hover = at.and_then(|at| lens.hit(at)).map(|hit| outline.nodes[hit.node].path)
            }
            Look::Click(at) => {
                let hit = lens.hit(at)?;
                let node = &outline.nodes[hit.node];
                if !hit.toggles {
                    return Some(Moment::tried(node.path));
                }
                self.hold(camera);
                self.toggle(hit.node);
            }
            Look::Focus(None) => self.focus = None,
            Look::Focus(Some(relative)) => self.move_focus(relative),
            Look::Choose => return self.focus.map(Moment::tried),
            Look::Toggle => self.toggle(outline.nearest(&self.focus?)),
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
        let node = &self.outline.nodes[index];
        if node.fold != Fold::Fixed {
            Rc::make_mut(&mut self.folds).insert(node.path, node.fold != Fold::Open);
            self.source = None;
        }
    }

    fn move_focus(&mut self, relative: Relative) {
        let outline = self.outline.clone();
        let from = self.focus.map_or(outline.current, |path| outline.nearest(&path));
        let parent = outline.nodes[from].parent;
        let shown =
            |parent| outline.children(parent).filter(|&child| outline.nodes[child].visit != Visit::Hidden);
        let to = match relative {
            Relative::Current => Some(outline.current),
            Relative::Parent => parent,
            Relative::Child => shown(from).next(),
            Relative::Previous => {
                parent.and_then(|parent| shown(parent).take_while(|&other| other < from).last())
            }
            Relative::Next => parent.and_then(|parent| shown(parent).find(|&other| other > from)),
        };
        if relative == Relative::Child && matches!(outline.nodes[from].fold, Fold::Closed(_)) {
            self.toggle(from);
        }
        let node = &outline.nodes[to.unwrap_or(from)];
        self.focus = Some(node.path);
        let (camera, lens) = (self.camera(), self.camera().lens(&outline, self.viewport));
        if lens.revealing(node) != camera {
            self.glide(Aim::Free(lens.revealing(node)));
        }
    }
}
