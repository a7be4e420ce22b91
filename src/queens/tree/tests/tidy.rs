use proptest::prelude::*;

use crate::queens::timeline::Sizes;
use crate::scene::Viewport;
use crate::search::{Problem, Walk};
use crate::testing::{any_problem, any_turns, moment_in, seeded, space, tidy_tree};
use crate::tree::tidy::{Camera, TidyTree};
use crate::tree::*;

#[test]
fn four_queens_keep_their_places_and_give_nothing_away() {
    let mut walk = Walk::new(&Problem::new(4)).unwrap();
    let places = |layout: &TidyTree| {
        layout.tree.nodes.iter().map(|node| (node.path, layout.x(node))).collect::<Vec<_>>()
    };
    let at_start = places(&tidy_tree(&walk, TreeOptions::default()));
    assert_eq!(at_start.len(), 61);
    while walk.forward() {
        let (now, tally) = (tidy_tree(&walk, TreeOptions::default()), walk.tally().unwrap());
        let revealed = || now.tree.nodes.iter().filter(|node| node.status.is_revealed());
        assert_eq!(places(&now), at_start);
        assert_eq!(revealed().count() as u64, tally.tries + 1);
        assert_eq!(now.tree.nodes[0].is_lit, tally.solutions > 0);
    }
}

#[test]
fn the_whole_tree_of_eight_queens_has_every_node_and_solution() {
    let options = TreeOptions { shape: TreeShape::Whole, ahead: true, ..TreeOptions::default() };
    let whole = tidy_tree(&Walk::new(&Problem::new(8)).unwrap(), options);
    assert_eq!(whole.tree.nodes.len(), 2_057);
    assert_eq!(
        whole.tree.nodes.iter().filter(|node| node.status.kind == NodeKind::Solution && node.is_lit).count(),
        92
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn nodes_never_overlap_and_following_shows_the_current_one(problem in any_problem(32), turns in any_turns(), rejected: bool, ahead: bool) {
        let space = space(&problem);
        let moment = moment_in(&space, &turns);
        let walk = Sizes::new(&space).timeline().map_or_else(|| Walk::at(space.clone(), &moment, None), |all| all.walk_at(&moment));
        let layout = tidy_tree(&walk, TreeOptions { rejected, ahead, ..TreeOptions::default() });
        let tree = &layout.tree;
        let mut rightmost = vec![f64::MIN; tree.outline.height + 1];
        for node in &tree.nodes {
            prop_assert!(layout.x(node) - std::mem::replace(&mut rightmost[node.depth()], layout.x(node)) > 16.0);
        }
        let viewport = Viewport { width: 360.0, height: 260.0 };
        let at = Camera::following(&layout, viewport, None, None).projection(&layout, viewport).locate(&tree.nodes[tree.current.unwrap()]);
        prop_assert!((viewport.gutter()..viewport.width).contains(&at.x) && (0.0..viewport.height).contains(&at.y));
    }
}
