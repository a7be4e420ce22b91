use proptest::prelude::*;

use super::*;
use crate::bits::BitSet;
use crate::testing::{any_choice, any_problem, any_turns, moment_in, seeded, space};
use crate::tree::Path;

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

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn ac3_ends_with_the_domains_that_the_search_uses(problem in any_problem(14), turns in any_turns()) {
        let space = space(&Problem { method: Method::Arc, ..problem });
        let mut first = space.first_propagation();
        first.by_ref().for_each(drop);
        prop_assert_eq!(first.clone().wiped_out().is_none().then_some(first.domains), space.consistent_domains(space.root.position));

        let node = space.node_at(&moment_in(&space, &turns).path.parent());
        for rank in node.candidates.iter() {
            let (line, offset) = problem.order.locate(space.square(&node, rank));
            let mut ac3 = space.propagation(node.position, line, offset);
            ac3.by_ref().for_each(drop);
            ac3.domains[usize::from(line)] = BitSet::EMPTY;
            let expected = space.consistent_domains(node.position.with_queen(line, offset));
            prop_assert_eq!(ac3.clone().wiped_out().is_none().then_some(ac3.domains), expected);
        }
    }

    #[test]
    fn a_link_s_path_names_the_squares(problem in any_problem(MAX_N), turns in any_turns()) {
        let space = space(&problem);
        let path = moment_in(&space, &turns).path.parent();
        let offsets: Path = space.queens(&path)[problem.pinned.len()..].iter().map(|&queen| problem.order.locate(queen).1).collect();
        prop_assert_eq!(space.path_by_offsets(&path), offsets);
        prop_assert_eq!(space.path_by_ranks(&offsets), path);
    }
}
