//! How a whole or a folded tree is viewed: the camera, what is opened by hand, and which node has attention.

use std::rc::Rc;

use crate::figure::geometry::Viewport;
use crate::figure::legend::{Mark, marks_in, marks_throughout};
use crate::figure::tree::{Camera, Corner, Fold, Folds, TreeOptions, VisibleTree};
use crate::figure::view_input::{Relative, ViewInput};
use crate::search::{Moment, Path, Walk};
use crate::solvers::timeline::Sizes;

/// Where the camera is heading.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Aim {
    /// At the current node, at a readable scale unless the user has chosen one.
    Follow(Option<f64>),
    Fit,
    Free(Camera),
}

#[derive(Clone, Debug)]
pub struct TidyView {
    pub tree: Rc<VisibleTree>,
    pub viewport: Viewport,
    /// Where the camera is now; it eases towards its aim. `None` when it should be there at once.
    eased: Option<Camera>,
    aim: Aim,
    /// The overview stays under the pointer that is dragging in it.
    surveyed_from: Option<Corner>,
    folds: Rc<Folds>,
    pub hover: Option<Path>,
    pub focus: Option<Path>,
    pub hides_what_is_to_come: bool,
    /// What `tree` was built from, so that it is built again only when that changes.
    source: Option<BuiltFrom>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct BuiltFrom {
    moment: Moment,
    options: TreeOptions,
    is_counted: bool,
}

impl Default for TidyView {
    fn default() -> Self {
        Self {
            tree: Rc::default(),
            viewport: Viewport::default(),
            eased: None,
            aim: Aim::Follow(None),
            surveyed_from: None,
            folds: Rc::default(),
            hover: None,
            focus: None,
            hides_what_is_to_come: false,
            source: None,
        }
    }
}

impl TidyView {
    fn reset(&mut self) {
        *self = Self { viewport: self.viewport, ..Self::default() };
    }

    pub fn new(viewport: Viewport) -> Self {
        Self { viewport, ..Self::default() }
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
            (self.hover, self.surveyed_from) = (None, None);
        }
        let tree = VisibleTree::of_search(walk, sizes, options, &self.folds);
        self.show(if self.hides_what_is_to_come { tree.so_far(walk.space().problem.n) } else { tree }.into());
        self.source = source;
    }

    pub fn show(&mut self, tree: Rc<VisibleTree>) {
        let is_first = self.tree.nodes.is_empty();
        self.eased = (!is_first).then(|| self.camera());
        self.tree = tree;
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

    /// What the legend lists.
    pub fn marks(&self) -> Vec<Mark> {
        if self.tree.is_drawn {
            return marks_in(&self.tree).into_iter().filter(|&mark| mark != Mark::Untried).collect();
        }
        let (options, is_counted) =
            self.source.map_or((TreeOptions::default(), true), |source| (source.options, source.is_counted));
        marks_throughout(&self.tree, options, is_counted)
    }

    pub fn overview_corner(&self) -> Option<Corner> {
        self.surveyed_from.or_else(|| self.camera().projection(&self.tree, self.viewport).overview_corner())
    }

    /// Follows the current node again, at the scale that the user chose, if the camera has lost it.
    pub fn reveal_current(&mut self) {
        if let Aim::Free(camera) = self.aim
            && !camera.projection(&self.tree, self.viewport).shows_current()
        {
            self.glide(Aim::Follow(Some(camera.scale)));
        }
    }

    /// Whether a branch has been opened or folded since the tree was built.
    pub fn is_stale(&self) -> bool {
        self.source.is_none() && self.tree.space.is_some() && !self.tree.is_drawn
    }

    pub fn is_following(&self) -> bool {
        matches!(self.aim, Aim::Follow(_))
    }

    pub fn is_moving(&self) -> bool {
        self.eased.is_some_and(|camera| camera != self.goal())
    }

    /// Takes the camera a `fraction` of the way to its goal.
    pub fn advance(&mut self, fraction: f64) {
        self.eased = Some(self.camera().towards(self.goal(), fraction));
    }

    /// Returns the moment that was picked, if one was.
    pub fn apply(&mut self, input: ViewInput) -> Option<Moment> {
        let (tree, camera) = (self.tree.clone(), self.camera());
        let projection = camera.projection(&tree, self.viewport);
        self.surveyed_from =
            if matches!(input, ViewInput::Survey(_)) { self.overview_corner() } else { None };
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
        let to = super::relative_of(&tree, from, relative);
        if relative == Relative::Child && matches!(tree.nodes[from].fold, Fold::Closed(_)) {
            self.toggle(from);
        }
        let node = &tree.nodes[to];
        self.focus = Some(node.path);
        let (camera, projection) = (self.camera(), self.camera().projection(&tree, self.viewport));
        if projection.revealing(node) != camera {
            self.glide(Aim::Free(projection.revealing(node)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::figure::geometry::Point;
    use crate::figure::tree::TreeShape;
    use crate::search::Problem;

    fn shows_current(view: &mut TidyView) -> bool {
        view.advance(1.0);
        view.camera().projection(&view.tree, view.viewport).shows_current()
    }

    fn walked(n: u8, steps: usize) -> Walk {
        let mut walk = Walk::new(&Problem::new(n)).unwrap();
        assert!((0..steps).all(|_| walk.forward()));
        walk
    }

    fn refresh(view: &mut TidyView, walk: &Walk) {
        let options = TreeOptions { shape: TreeShape::Folded, ..TreeOptions::default() };
        view.refresh(walk, &Sizes::new(walk.space()), options);
    }

    #[test]
    fn the_current_node_is_brought_into_view_when_asked_and_not_by_a_run() {
        let mut view = TidyView::default();
        refresh(&mut view, &walked(12, 3_000));
        view.apply(ViewInput::Zoom(1.2, Some(Point::new(400.0, 300.0))));
        refresh(&mut view, &walked(12, 0));
        view.reveal_current();
        assert!(shows_current(&mut view));

        view.apply(ViewInput::Pan(Point::new(0.0, -900.0)));
        refresh(&mut view, &walked(12, 1));
        assert!(!shows_current(&mut view));
    }

    #[test]
    fn the_overview_makes_way_for_the_current_node() {
        let mut view = TidyView::default();
        refresh(&mut view, &walked(12, 32_302));
        let at =
            view.camera().projection(&view.tree, view.viewport).locate(&view.tree.nodes[view.tree.current]);
        view.apply(ViewInput::Pan(Point::new(800.0 - at.x, 450.0 - at.y)));
        assert_eq!(view.overview_corner(), Some(Corner::TopRight));
    }

    #[test]
    fn the_legend_is_the_same_at_every_step() {
        let (mut view, mut walk) = (TidyView::default(), walked(5, 0));
        refresh(&mut view, &walk);
        let at_start = view.marks();
        while walk.forward() {
            refresh(&mut view, &walk);
            assert_eq!(view.marks(), at_start);
        }
    }
}
