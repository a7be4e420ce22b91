//! The one place that decides whether a tree is laid out tidily or as a growing tree.

use super::growing::GrowingTree;
use super::tidy::{Camera, PrintLayout, TidyTree};
use super::{Plan, ShownTree, Surface, TreeShape, TreeSource};

/// A tidy tree that would have to shrink below this to fit its pane has no labels.
const LEAST_SCALE_ON_SCREEN: f64 = 0.5;
const LEAST_SCALE_ON_A_SLIDE: f64 = 0.55;
/// A tree with more placements is not even laid out to see whether it fits a slide.
const MOST_PLACED_ON_A_SLIDE: u64 = 200;

pub enum Layout {
    Tidy(TidyTree),
    Growing(GrowingTree),
}

impl Plan {
    fn has_room_for(&self, tree: &TidyTree) -> bool {
        if self.surface == Surface::Slide {
            PrintLayout::filling(tree, self.frame.viewport).1 >= LEAST_SCALE_ON_A_SLIDE
        } else {
            Camera::fitting(tree, self.frame.viewport).scale >= LEAST_SCALE_ON_SCREEN
        }
    }
}

impl Layout {
    /// A small tree is drawn as textbooks do if its pane has room, and so is any tree in a textbook's style.
    pub fn new(source: &impl TreeSource, plan: &Plan) -> Self {
        let (outline, options) = (source.outline(), plan.options);
        let tidy = || TidyTree::new(source, outline.clone(), plan);
        let if_it_fits = |is_small: bool| is_small.then(tidy).filter(|tree| plan.has_room_for(tree));
        let tidy = match (options.shape, plan.surface) {
            (TreeShape::Growing, _) => None,
            (_, Surface::Slide) => if_it_fits(outline.size.places_at_most(MOST_PLACED_ON_A_SLIDE)),
            (TreeShape::Auto, Surface::Screen | Surface::Exercise) if options.style.is_plain() => {
                if_it_fits(options.is_readable_whole(outline.size))
            }
            _ => Some(tidy()),
        };
        tidy.map_or_else(|| Self::Growing(GrowingTree::new(source, outline, plan)), Self::Tidy)
    }

    pub fn tree(&self) -> &ShownTree {
        match self {
            Self::Tidy(layout) => &layout.tree,
            Self::Growing(layout) => &layout.tree,
        }
    }
}
