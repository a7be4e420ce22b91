use proptest::prelude::*;

use crate::queens::tree::*;

use crate::queens::timeline::Sizes;
use crate::scene::Viewport;
use crate::scene::checks::assert_labels_are_clear;
use crate::search::Walk;
use crate::testing::{any_choice, any_problem, any_turns, moment_in, seeded, space};
use crate::tree::tidy::{Camera, TidyPicture, TidyTree};
use crate::tree::*;
use crate::tree::{FigureStyle, TreeOptions, TreeShape};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn labels_are_clear_and_the_current_node_is_in_the_pane(
        (problem, turns) in (prop_oneof![any_problem(7), any_problem(32)], any_turns()),
        (faces, numbering, rejection, labels) in (any_choice(), any_choice(), any_choice(), any_choice()),
        (is_whole, edges, rejected, ahead) in any::<(bool, bool, bool, bool)>(),
        (width, height) in (200.0..1_900.0, 100.0..1_000.0),
        zoom in proptest::option::of(0.3..4.0),
        smallest_text in prop_oneof![Just(0.0), Just(12.5)],
    ) {
        let (space, viewport) = (space(&problem), Viewport { width, height });
        let (moment, sizes) = (moment_in(&space, &turns), Sizes::new(&space));
        let walk = sizes.timeline().map_or_else(|| Walk::at(space.clone(), &moment, None), |all| all.walk_at(&moment));
        let shape = if is_whole { TreeShape::Whole } else { TreeShape::Folded };
        let style = FigureStyle { faces, numbering, rejection, edges };
        let options = TreeOptions { shape, style, rejected, ahead, ..TreeOptions::default() };
        let source = SearchSource::new(&walk, &sizes, labels, ahead);
        let layout = TidyTree::new(&source, source.outline(), &Plan::new(options, Surface::Screen));
        let projection = Camera::following(&layout, viewport, zoom, None).projection(&layout, viewport);
        let at = projection.locate(&layout.tree.nodes[layout.tree.current.unwrap()]);
        prop_assert!((viewport.gutter()..width).contains(&at.x) && (0.0..height).contains(&at.y));

        let [nodes, levels] = TidyPicture { most_labelled: 600, smallest_text, ..TidyPicture::plain(projection) }.scenes();
        assert_labels_are_clear(&nodes);
        assert_labels_are_clear(&levels);
        prop_assert!(nodes.texts.iter().all(|text| text.bounds().x0 >= viewport.gutter()));
        prop_assert!(nodes.texts.iter().chain(&levels.texts).all(|text| text.size >= smallest_text));
    }
}
