use proptest::prelude::*;

use super::*;
use crate::search::Problem;
use crate::testing::{any_problem, published, seeded, space};

#[test]
fn totals_and_level_profiles_equal_the_published_ones() {
    for n in 1..=13 {
        let timeline = Indexer::new(space(&Problem::new(n))).count_all();
        assert_eq!(timeline.total.solutions, published("A000170", n));
        assert_eq!(timeline.total.placements + 1, published("A319283", n));
        assert_eq!(timeline.levels().iter().sum::<u64>(), published("A319283", n));
        if n <= 12 {
            assert_eq!(serde_json::json!(timeline.levels()[..=n.into()]), published("A319284", n));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn seeking_equals_stepping(problem in any_problem(8), depth in 0..4_usize, stride in 1..40_u64) {
        let space = space(&problem);
        let timeline = Indexer::with_depth(space.clone(), depth.min(space.height(&space.root))).count_all();
        let mut walk = Walk::start(space);
        loop {
            let tally = walk.tally().unwrap();
            if tally.steps().is_multiple_of(stride) {
                prop_assert_eq!(timeline.step(tally.steps()), walk.moment());
                prop_assert_eq!(timeline.tally_at(&walk.moment()), tally);
            }
            if walk.is_solution() {
                prop_assert_eq!(timeline.solution(tally.solutions), Some(walk.moment()));
            }
            if !walk.forward() {
                break;
            }
        }
        prop_assert_eq!((timeline.last, Some(timeline.total)), (walk.moment(), walk.tally()));
        prop_assert_eq!(timeline.step(u64::MAX), walk.moment());
        prop_assert_eq!(timeline.solution(timeline.total.solutions + 1), None);
        prop_assert_eq!(timeline.solution_density(50).iter().sum::<u64>(), timeline.total.solutions);
    }
}
