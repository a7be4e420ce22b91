//! How a whole or a folded tree is viewed: the camera, what is opened by hand, and which node has attention.

use std::rc::Rc;

use crate::scene::{Relative, ViewInput, Viewport};
use crate::tree::tidy::{Camera, TidyTree, TreeProjection};
use crate::tree::{Corner, Fold, Folds, Path};

/// Where the camera is heading.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Aim {
    /// At the current node, at a readable scale unless the user has chosen one.
    Follow(Option<f64>),
    Fit,
    Free(Camera),
}

#[derive(Clone)]
pub struct TidyView {
    pub layout: Rc<TidyTree>,
    pub viewport: Viewport,
    /// Where the camera is now; it eases towards its aim. `None` when it should be there at once.
    eased: Option<Camera>,
    aim: Aim,
    /// The overview stays under the pointer that is dragging in it.
    surveyed_from: Option<Corner>,
    folds: Rc<Folds>,
    pub hover: Option<Path>,
    pub focus: Option<Path>,
    /// Whether a branch has been opened or folded since the tree was laid out.
    is_stale: bool,
}

impl TidyView {
    pub(super) fn new(layout: Rc<TidyTree>, viewport: Viewport) -> Self {
        let aim = if layout.is_panorama { Aim::Fit } else { Aim::Follow(None) };
        let (eased, surveyed_from, folds, hover, focus) = Default::default();
        Self { layout, viewport, eased, aim, surveyed_from, folds, hover, focus, is_stale: false }
    }

    /// The camera eases on from where it is.
    pub(super) fn showing(mut self, layout: Rc<TidyTree>) -> Self {
        if self.layout.tree.outline.now != layout.tree.outline.now {
            (self.hover, self.surveyed_from) = (None, None);
        }
        let focus = self.focus.map(|path| layout.tree.nearest(&path).path);
        Self { eased: Some(self.camera()), focus, layout, is_stale: false, ..self }
    }

    pub fn projection(&self) -> TreeProjection<'_> {
        self.camera().projection(&self.layout, self.viewport)
    }

    pub fn camera(&self) -> Camera {
        self.eased.unwrap_or_else(|| self.goal())
    }

    fn goal(&self) -> Camera {
        match self.aim {
            Aim::Free(camera) => camera,
            Aim::Fit => Camera::fitting(&self.layout, self.viewport),
            Aim::Follow(scale) => Camera::following(&self.layout, self.viewport, scale, self.eased),
        }
    }

    pub fn folds(&self) -> &Folds {
        &self.folds
    }

    pub fn overview_corner(&self) -> Option<Corner> {
        self.surveyed_from.or_else(|| self.projection().overview_corner())
    }

    /// Follows the current node again, at the scale that the user chose, if the camera has lost it.
    pub fn reveal_current(&mut self) {
        if let Aim::Free(camera) = self.aim
            && !camera.projection(&self.layout, self.viewport).shows_current()
        {
            self.glide(Aim::Follow(Some(camera.scale)));
        }
    }

    pub fn is_stale(&self) -> bool {
        self.is_stale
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

    /// Returns the node that was picked, if one was.
    pub fn apply(&mut self, input: ViewInput) -> Option<Path> {
        let (layout, camera) = (self.layout.clone(), self.camera());
        let tree = &layout.tree;
        let projection = camera.projection(&layout, self.viewport);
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
                    return Some(node.path);
                }
                self.hold(camera);
                self.toggle(hit.node);
            }
            ViewInput::Focus(None) => self.focus = None,
            ViewInput::Focus(Some(relative)) => self.move_focus(relative),
            ViewInput::Choose => return self.focus,
            ViewInput::Toggle => self.toggle(tree.nearest(&self.focus?).index),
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
        let node = &self.layout.tree.nodes[index];
        if node.fold != Fold::Fixed {
            Rc::make_mut(&mut self.folds).insert(node.path, node.fold != Fold::Open);
            self.is_stale = true;
        }
    }

    fn move_focus(&mut self, relative: Relative) {
        let layout = self.layout.clone();
        let tree = &layout.tree;
        let from = self.focus.map_or(&tree.nodes[tree.current.unwrap_or(0)], |path| tree.nearest(&path));
        if relative == Relative::Child && from.fold.size().is_some() {
            self.toggle(from.index);
        }
        let node = tree.relative(from, relative);
        self.focus = Some(node.path);
        let (camera, projection) = (self.camera(), self.camera().projection(&layout, self.viewport));
        if projection.revealing(node) != camera {
            self.glide(Aim::Free(projection.revealing(node)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Point;
    use crate::search::{Problem, Walk};
    use crate::tree::TreeOptions;
    use crate::tree::TreeShape;

    fn shows_current(view: &mut TidyView) -> bool {
        view.advance(1.0);
        view.projection().shows_current()
    }

    fn folded(n: u8, steps: usize) -> Rc<TidyTree> {
        let mut walk = Walk::new(&Problem::new(n)).unwrap();
        assert!((0..steps).all(|_| walk.forward()));
        let options = TreeOptions { shape: TreeShape::Folded, ..TreeOptions::default() };
        Rc::new(crate::testing::tidy_tree(&walk, options))
    }

    #[test]
    fn the_current_node_is_brought_into_view_when_asked_and_not_by_a_run() {
        let mut view = TidyView::new(folded(12, 3_000), Viewport::default());
        view.apply(ViewInput::Zoom(1.2, Some(Point::new(400.0, 300.0))));
        view = view.showing(folded(12, 0));
        view.reveal_current();
        assert!(shows_current(&mut view));
        view.apply(ViewInput::Pan(Point::new(0.0, -900.0)));
        assert!(!shows_current(&mut view.showing(folded(12, 1))));
    }

    #[test]
    fn the_overview_makes_way_for_the_current_node() {
        let mut view = TidyView::new(folded(12, 32_302), Viewport::default());
        let tree = &view.layout.tree;
        let at = view.projection().locate(&tree.nodes[tree.current.unwrap()]);
        view.apply(ViewInput::Pan(Point::new(800.0 - at.x, 450.0 - at.y)));
        assert_eq!(view.overview_corner(), Some(Corner::TopRight));
    }

    #[test]
    fn the_legend_is_the_same_at_every_step() {
        let at_start = folded(5, 0).tree.steady_legend();
        for steps in 1..=273 {
            assert_eq!(folded(5, steps).tree.steady_legend(), at_start);
        }
    }
}
