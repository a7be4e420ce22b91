use proptest::prelude::*;

use super::*;
use crate::testing::{any_choice, any_problem, any_turns, moment_in, seeded, space};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn back_undoes_forward_anywhere(problem in any_problem(MAX_N), turns in any_turns(), steps in 1..300_usize) {
        let space = space(&problem);
        let mut walk = Walk::at(space.clone(), &moment_in(&space, &turns), None);
        let mut seen = Vec::new();
        while seen.len() < steps && !walk.is_done() {
            seen.push((walk.moment(), walk.step(), walk.queens()));
            prop_assert!(walk.forward());
            prop_assert!(space.compare(&seen[seen.len() - 1].0, &walk.moment()).is_lt());
        }
        for earlier in seen.into_iter().rev() {
            prop_assert!(walk.back());
            prop_assert_eq!((walk.moment(), walk.step(), walk.queens()), earlier);
        }
    }

    #[test]
    fn a_seek_in_slices_equals_single_steps(problem in any_problem(7), unit in any_choice::<StepUnit>(), stops in 0..200_u64, effort in 1..50_u32) {
        let (mut sliced, mut stepped) = (Walk::start(space(&problem)), Walk::start(space(&problem)));
        let mut seek = Seek::new(Direction::Forward, unit, stops);
        while !seek.advance(&mut sliced, effort, &mut Vec::new()) {}
        let mut left = stops;
        while left > 0 && stepped.forward() {
            left -= u64::from(match unit {
                StepUnit::Step => true,
                StepUnit::Try => stepped.event() != Event::Backtrack,
                StepUnit::Placement => stepped.event() == Event::Place,
                StepUnit::DeadEnd => stepped.event() == Event::Place && stepped.node().is_dead_end(),
                StepUnit::Solution => stepped.step().is_solution,
            });
        }
        prop_assert_eq!((sliced.moment(), sliced.tally()), (stepped.moment(), stepped.tally()));
    }
}
