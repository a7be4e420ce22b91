//! Races, overlays and measures of work.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{after, reply_to};
use crate::board::Square;
use crate::choice::Choice;
use crate::queens::checks::count_checks;
use crate::queens::measure::Measure;
use crate::queens::strategy::Strategy as Way;
use crate::queens::target::Target;
use crate::queens::tree::outer_and_inner;
use crate::search::{Event, Method, Problem, Walk};
use crate::state::compare::NoOverlay;
use crate::state::{Action, Model, Move, link};
use crate::testing::{any_choice, any_problem, seeded, space};

#[test]
fn checks_are_the_reference_program_s() {
    for line in include_str!("../../../tests/data/checks.txt").lines() {
        let (link, expected) = line.split_once(' ').unwrap();
        let problem = link::read(link).unwrap().link.settings.problem;
        assert_eq!(count_checks(space(&problem)).to_string(), expected, "{link}");
    }
}

#[test]
fn arc_consistency_pays_for_its_first_propagation() {
    // For N = 2 the first arc compares two squares with two, and wipes out its row.
    let checks = |n| count_checks(space(&Problem { method: Method::Arc, ..Problem::new(n) }));
    assert_eq!([1, 2, 4, 8].map(checks), [0, 4, 185, 34_299]);
}

/// With only the table counted.
fn work(link: &str) -> Model {
    let mut model = Model::default();
    model.update(Action::OpenAddress(format!("view=compare&part=work&{link}")));
    while model.screens.work.table.iter().any(|cost| cost.total.is_pending() || cost.checks.is_pending()) {
        model.update(reply_to(model.jobs().remove(0)));
    }
    model
}

fn column(model: &Model, measure: Measure) -> Vec<Option<u64>> {
    model.screens.work.table.iter().map(|cost| cost.by(measure)).collect()
}

#[test]
fn the_work_table_has_checks_only_where_they_are_defined() {
    let model = work("n=4");
    assert_eq!(column(&model, Measure::Tries)[..3], [60, 32, 340].map(Some));
    let defined: Vec<bool> = column(&model, Measure::Checks).iter().map(Option::is_some).collect();
    assert_eq!(defined[..5], [true, true, false, false, true]);
}

#[test]
fn each_measure_has_its_own_ratio() {
    let model = work("n=8&among=constraints");
    for (measure, times) in Measure::all().into_iter().zip(["9.1", "3.6", "1.8"]) {
        let words = model.screens.work.explain(measure);
        assert!(words.contains(&format!("makes {times} times")), "{words}");
    }
}

#[test]
fn orderings_are_compared_under_one_method() {
    let tries = column(&work("n=8&goal=first&among=orderings&method=mrv"), Measure::Tries);
    assert_eq!([tries[0], tries[3], tries[5]], [88, 75, 39].map(Some));
    assert_eq!(work("among=orderings&method=cbj").screens.work.table.len(), 3);
}

#[test]
fn each_side_of_a_race_has_its_own_orderings() {
    for (link, expected) in [
        ("n=8&goal=first&versus=backtrack&versusvalues=middle", [876, 84]),
        ("n=8&goal=first&values=middle", [84, 88]),
        ("n=8&method=arc&versus=arc&versuspick=fewest", [768, 738]),
        ("n=8&method=backjump&versus=cbj", [14_032, 13_762]),
        ("n=3&method=arc&versus=arc", [0, 0]),
    ] {
        let model = after(&format!("view=compare&{link}"), &[Move::To(Target::End)]);
        let searches = model.screens.race.race.as_ref().unwrap().searches();
        assert_eq!(searches.map(|search| search.walk.counters().tries), expected, "{link}");
    }
}

#[test]
fn a_rival_that_cannot_pick_says_so() {
    let model = after("view=compare&versus=cbj&versuspick=fewest", &[]);
    assert_eq!((model.notices[0].topic, model.settings.rival), ("versuspick", Way::plain(Method::Cbj)));
}

#[test]
fn only_trees_that_nest_are_overlaid() {
    for (link, nests) in [
        ("versus=cbj", true),
        ("method=backjump&versus=arc&versusvalues=middle", true),
        ("pick=fewest&versus=mrv", true),
        ("values=lcv", true),
        ("values=lcv&goal=first", false),
        ("method=cbj", false),
        ("method=mrv&versus=arc&versuspick=fewest", false),
    ] {
        let model = after(&format!("view=compare&part=pruning&n=6&{link}"), &[]);
        let refusal = model.screens.pruning.placements().unwrap().err();
        assert_eq!(refusal, (!nests).then_some(NoOverlay::NotNested), "{link}");
    }
}

fn placed_nodes(problem: &Problem) -> HashSet<Vec<Square>> {
    let (mut walk, mut nodes) = (Walk::new(problem).unwrap(), HashSet::new());
    while let Some(step) = walk.next() {
        nodes.extend((step.event == Event::Place).then(|| walk.queens()));
    }
    nodes
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn an_inner_tree_lies_inside_its_outer_one(own in any_problem(7), method in any_choice::<Method>(), values in any_choice(), is_same_order: bool) {
        let mut rival = Way::of(&own).with_method(method);
        rival.values = if is_same_order { own.values } else { values };
        let is_quick = own.n <= 5 || method.max_n() > 8;
        if let Some([outer, inner]) = outer_and_inner(&own, &rival.applied_to(&own)).filter(|_| is_quick) {
            prop_assert!(placed_nodes(inner).is_subset(&placed_nodes(outer)));
        }
    }
}
