use super::*;
use crate::choice::Choice;
use experiment::{ExperimentSlice, Sample};

fn local_config(method: LocalMethod, n: u8, seed: u64, sideways: u16) -> LocalConfig {
    LocalConfig { method, n, seed, sideways, start: None }
}

/// The percentage of 10,000 seeds that reach a solution at N = 8 before any restart.
fn solved_at_once(sideways: u16) -> usize {
    let is_solved = |&seed: &u64| {
        let steps = local_config(LocalMethod::Hill, 8, seed, sideways).steps();
        steps.take_while(|step| step.restarts == 0).any(|step| step.pairs == 0)
    };
    (1..=10_000).filter(is_solved).count() / 100
}

#[test]
fn hill_climbing_succeeds_as_often_as_the_textbook_says() {
    let (plain, sideways) = (solved_at_once(0), solved_at_once(100));
    assert!((13..=15).contains(&plain) && (93..=95).contains(&sideways), "{plain}% and {sideways}%");
}

#[test]
fn pairs_and_moves_equal_a_count_of_every_two_queens() {
    let pairs = |placing: Placing| Square::clashes(&placing.queens(Order::Rows)).count() as u16;
    for n in [1, 2, 5, 8, 32] {
        for step in local_config(LocalMethod::MinConflicts, n, 7, 0).steps().take(5) {
            assert_eq!(step.pairs, pairs(step.placing));
            for ((line, offset), left) in step.placing.moves() {
                assert_eq!(left, pairs(step.placing.moved(line, offset)));
            }
        }
    }
}

#[test]
fn a_run_with_no_solution_ends_at_the_limit() {
    for method in LocalMethod::all() {
        assert_eq!(local_config(method, 3, 1, 5).steps().count(), STEP_LIMIT + 1);
    }
}

#[test]
fn seeds_give_the_pinned_runs() {
    let vectors: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/data/seeds.json")).unwrap();
    for (link, expected) in vectors.as_object().unwrap() {
        let steps: Vec<LocalStep> =
            crate::state::link::read(link).unwrap().link.settings.local_config().unwrap().steps().collect();
        let columns = |step: &LocalStep| {
            step.placing.queens(Order::Rows).iter().map(|queen| queen.column + 1).collect::<Vec<_>>()
        };
        let run = serde_json::json!({"first": columns(&steps[0]), "steps": steps.len() - 1, "last": columns(&steps[steps.len() - 1])});
        assert_eq!(&run, expected, "{link}");
    }
}

#[test]
fn an_experiment_runs_each_of_its_thousand_seeds_once() {
    let slices = ExperimentSlice::all(local_config(LocalMethod::Hill, 8, 1, 0), 1);
    let sample = Sample(slices.iter().flat_map(ExperimentSlice::answer).collect());
    assert!(sample.0.iter().map(|run| run.seed).eq(1_000..2_000));
    assert_eq!(sample.histogram().iter().map(experiment::Bin::runs).sum::<usize>(), 1_000);
}

#[test]
fn the_textbooks_boards_are_a_slope_and_a_local_minimum() {
    let board = |numbers: [u32; 8]| Placing::from_numbers(8, &numbers).unwrap();
    let (slope, minimum) = (board([5, 6, 7, 4, 5, 6, 7, 6]), board([8, 3, 7, 4, 2, 5, 1, 6]));
    assert_eq!((slope.pairs(), slope.terrain()), (17, Terrain::Slope { moves: 8, pairs: 12 }));
    assert_eq!((minimum.pairs(), minimum.terrain()), (1, Terrain::LocalMinimum));
    assert_eq!(Placing::from_numbers(2, &[1, 2]).unwrap().terrain(), Terrain::Plateau);
}

#[test]
fn a_start_takes_the_place_of_the_seeds_board_and_of_nothing_else() {
    for method in LocalMethod::all() {
        let first = |config: LocalConfig| config.steps().next().map(|step| step.placing);
        let (config, other) = (local_config(method, 8, 1, 0), local_config(method, 8, 2, 0));
        assert_eq!(first(LocalConfig { start: first(other), ..config }), first(other));
        assert!(LocalConfig { start: first(config), ..config }.steps().eq(config.steps()));
    }
}

#[test]
fn annealing_accepts_worse_moves_as_often_as_it_says() {
    let (mut expected, mut accepted) = (0.0, 0.0);
    for seed in 1..=100 {
        let steps: Vec<_> = local_config(LocalMethod::Anneal, 8, seed, 0).steps().take(300).collect();
        for (before, now) in steps.iter().zip(&steps[1..]) {
            let proposal = now.proposal.unwrap();
            assert_ne!(proposal.offset, before.placing.offset(proposal.line));
            assert_eq!(now.event == Event::Reject, now.placing == before.placing);
            if proposal.pairs > before.pairs {
                expected += anneal::acceptance(proposal.pairs - before.pairs, now.number);
                accepted += f64::from(u8::from(proposal.is_accepted));
            } else {
                assert_eq!((now.event, now.pairs), (Event::Move, proposal.pairs));
            }
        }
    }
    assert!((accepted / expected - 1.0).abs() < 0.05, "{accepted} for {expected}");
}

#[test]
fn no_chance_is_so_near_a_rounding_that_platforms_could_differ() {
    for (rise, step) in (1..32).flat_map(|rise| (1..300).map(move |step| (rise, step))) {
        let parts = anneal::acceptance(rise, step) * f64::from(anneal::CERTAIN);
        assert!(parts < 0.5 || (parts - parts.round()).abs() > 1e-8, "{rise} at {step}");
    }
}
