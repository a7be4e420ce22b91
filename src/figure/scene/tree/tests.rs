use proptest::prelude::*;

use super::*;
use crate::figure::geometry::Viewport;
use crate::figure::scene::checks::assert_labels_are_clear;
use crate::figure::tree::{Camera, FigureStyle, Folds, TreeOptions, TreeShape, VisibleTree};
use crate::search::Walk;
use crate::solvers::timeline::Sizes;
use crate::testing::{any_choice, any_problem, any_turns, moment_in, seeded, space};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn labels_are_clear_and_the_current_node_is_in_the_pane(
        (problem, turns) in (prop_oneof![any_problem(7), any_problem(32)], any_turns()),
        (faces, numbering, marks, labels) in (any_choice(), any_choice(), any_choice(), any_choice()),
        (is_whole, edges, rejected, ahead) in any::<(bool, bool, bool, bool)>(),
        (width, height) in (200.0..1_900.0, 100.0..1_000.0),
        zoom in proptest::option::of(0.3..4.0),
        smallest_text in prop_oneof![Just(0.0), Just(12.5)],
    ) {
        let (space, viewport) = (space(&problem), Viewport { width, height });
        let (moment, sizes) = (moment_in(&space, &turns), Sizes::new(&space));
        let walk = sizes.timeline().map_or_else(|| Walk::at(space.clone(), &moment, None), |all| all.walk_at(&moment));
        let shape = if is_whole { TreeShape::Whole } else { TreeShape::Folded };
        let style = FigureStyle { faces, numbering, marks, edges };
        let options = TreeOptions { shape, style, rejected, ahead, ..TreeOptions::default() };
        let tree = VisibleTree::of_search(&walk, &sizes, options, &Folds::new());
        let projection = Camera::following(&tree, viewport, zoom, None).projection(&tree, viewport);
        let at = projection.locate(&tree.nodes[tree.current]);
        prop_assert!((viewport.gutter()..width).contains(&at.x) && (0.0..height).contains(&at.y));

        let naming = Naming::new(labels, &problem);
        let [nodes, levels] = TreePicture {
            projection, naming, attended: [None; 2], profile: None, is_hurried: false, most_labelled: 600, smallest_text,
        }
        .scenes();
        assert_labels_are_clear(&nodes);
        assert_labels_are_clear(&levels);
        prop_assert!(nodes.texts.iter().all(|text| text.bounds().left >= viewport.gutter()));
        prop_assert!(nodes.texts.iter().chain(&levels.texts).all(|text| text.size >= smallest_text));
    }
}
