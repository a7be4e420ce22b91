use proptest::prelude::*;

use super::*;
use crate::search::Problem;
use crate::testing::{any_problem, any_turns, moment_in, published, seeded, space};

#[test]
fn the_scalar_yardstick_counts_the_published_nodes() {
    for n in 1..=10 {
        assert_eq!(bitmask::nodes(n), published("A319283", n));
    }
}

#[test]
fn the_estimate_is_near_the_true_size() {
    let space = space(&Problem::new(10));
    let truth = published("A319283", 10).as_f64().unwrap();
    assert!((estimate_nodes(&space, &space.root, 20_000) / truth - 1.0).abs() < 0.03);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_fast_kernel_equals_plain_recursion(problem in any_problem(16), turns in any_turns()) {
        let space = space(&problem);
        let mut path = moment_in(&space, &turns).path.parent();
        while !path.is_empty() && space.height(&space.node_at(&path)) < 9 {
            path.pop();
        }
        let node = space.node_at(&path);
        prop_assume!(space.height(&node) <= 11);
        prop_assert_eq!(census(&space, &node), plain::census(&space, &node));
    }
}
