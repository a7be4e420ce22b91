use super::*;
use crate::board::Square;
use crate::search::Order;

fn local_config(method: LocalMethod, n: u8, seed: u64, sideways: u16) -> LocalConfig {
    LocalConfig { method, n, seed, sideways }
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
    for method in [LocalMethod::Hill, LocalMethod::MinConflicts] {
        assert_eq!(local_config(method, 3, 1, 5).steps().count(), STEP_LIMIT + 1);
    }
}

#[test]
fn seeds_give_the_pinned_runs() {
    let vectors: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/data/seeds.json")).unwrap();
    for (link, expected) in vectors.as_object().unwrap() {
        let steps: Vec<LocalStep> =
            crate::state::link::read(link).unwrap().settings.local_config().unwrap().steps().collect();
        let columns = |step: &LocalStep| {
            step.placing.queens(Order::Rows).iter().map(|queen| queen.column + 1).collect::<Vec<_>>()
        };
        let run = serde_json::json!({"first": columns(&steps[0]), "steps": steps.len() - 1, "last": columns(&steps[steps.len() - 1])});
        assert_eq!(&run, expected, "{link}");
    }
}
