//! A student's drawing, laid out as on paper. It is small, so the page does this itself.

use super::{Colours, PrintLayout, svg};
use crate::figure::scene::Scene;
use crate::figure::tree::VisibleTree;
use crate::text::notation::{Naming, pluralize};

pub fn scene(tree: &VisibleTree, naming: Naming) -> Scene {
    let [mut scene, gutter] = PrintLayout::new(tree, naming).picture().scenes();
    scene.texts.extend(gutter.texts);
    scene
}

pub fn svg(tree: &VisibleTree, naming: Naming) -> String {
    let title = format!("A drawing of the state-space tree for {}", pluralize(naming.n.into(), "queen"));
    svg::standalone(&PrintLayout::new(tree, naming).scene(), &title, Colours::Full)
}
