//! The growing tree as a figure.

use std::sync::Arc;

use super::selection::counted_sizes;
use super::{ExportRequest, Extent};
use crate::figure::geometry::Viewport;
use crate::figure::growing::{Frame, GrowingPicture, GrowingTree, Motion, SearchSource};
use crate::figure::legend;
use crate::figure::scene::Scene;
use crate::search::{Space, Walk};
use crate::text::notation::pluralize;

/// The picture and a sentence on its size, if the growing tree is on screen and is what is asked for.
pub fn figure(request: &ExportRequest, space: &Arc<Space>) -> Option<(Scene, String)> {
    let frame =
        request.growing.filter(|_| request.options.extent == Extent::Screen && request.local.is_none())?;
    // Paper is larger than a phone, and a figure should not depend on the window that it was made in.
    let viewport = Viewport { width: 1_000.0, height: (64.0 * f64::from(space.problem.n) + 90.0).min(700.0) };
    let frame = Frame { viewport, least_text: Frame::USUAL_TEXT, ..frame };
    let (walk, sizes) = (Walk::at(space.clone(), &request.moment, None), counted_sizes(space));
    let layout = GrowingTree::new(&SearchSource::new(&walk, &sizes, request.tree), frame, space.problem.n);
    let picture = GrowingPicture {
        layout: &layout,
        motion: &Motion::default(),
        naming: request.naming(),
        attended: [None; 2],
        profile: sizes.timeline().filter(|_| request.tree.profile).map(|timeline| &timeline.levels()[..]),
    };
    let mut scene = picture.scene();
    legend::append(&mut scene, &layout.marks());
    let drawn = layout.tree.nodes.iter().filter(|node| node.visit.is_revealed()).count();
    Some((scene, format!("{} drawn.", pluralize(drawn as u64, "node"))))
}
