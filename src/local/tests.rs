use super::*;
use crate::board::Square;
use crate::search::Order;

fn recipe(method: LocalMethod, n: u8, seed: u64, sideways: u16) -> Recipe {
    Recipe { method, n, seed, sideways }
}

/// The percentage of 10,000 seeds that reach a solution at N = 8 before any restart.
fn solved_at_once(sideways: u16) -> usize {
    let is_solved = |&seed: &u64| {
        let stages = recipe(LocalMethod::Hill, 8, seed, sideways).stages();
        stages.take_while(|stage| stage.restarts == 0).any(|stage| stage.pairs == 0)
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
        for stage in recipe(LocalMethod::MinConflicts, n, 7, 0).stages().take(5) {
            assert_eq!(stage.pairs, pairs(stage.placing));
            for ((line, offset), left) in stage.placing.moves() {
                assert_eq!(left, pairs(stage.placing.moved(line, offset)));
            }
        }
    }
}

#[test]
fn a_run_with_no_solution_ends_at_the_limit() {
    for method in [LocalMethod::Hill, LocalMethod::MinConflicts] {
        assert_eq!(recipe(method, 3, 1, 5).stages().count(), STEP_LIMIT + 1);
    }
}

#[test]
fn seeds_give_the_pinned_runs() {
    let vectors: serde_json::Value =
        serde_json::from_str(include_str!("../../tests/data/seeds.json")).unwrap();
    for (link, expected) in vectors.as_object().unwrap() {
        let stages: Vec<Stage> =
            crate::state::link::read(link).unwrap().settings.recipe().unwrap().stages().collect();
        let columns = |stage: &Stage| {
            stage.placing.queens(Order::Rows).iter().map(|queen| queen.column + 1).collect::<Vec<_>>()
        };
        let run = serde_json::json!({"first": columns(&stages[0]), "steps": stages.len() - 1, "last": columns(&stages[stages.len() - 1])});
        assert_eq!(&run, expected, "{link}");
    }
}
