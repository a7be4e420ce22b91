//! A local search's start, and its experiment.

use super::{after, answer_all, reply_to};
use crate::export::ExportFormat;
use crate::queens::narration::describe;
use crate::state::search::experiment::{ExperimentAction, run_link};
use crate::state::try_it::HandAction;
use crate::state::{Action, Model};

fn sentence(model: &Model) -> String {
    describe(&model.snapshot(), model.settings.naming()).to_string()
}

#[test]
fn a_start_without_a_method_is_climbed_from() {
    let model = after("n=8&order=columns&start=5-6-7-4-5-6-7-6", &[]);
    assert_eq!(sentence(&model), "The given board has 17 attacking pairs. The 8 best moves leave 12.");
    assert_eq!(model.link().to_string(), "n=8&method=hill&order=columns&start=5-6-7-4-5-6-7-6");
}

#[test]
fn a_tree_search_that_is_opened_from_elsewhere_leaves_the_start_behind() {
    let mut model = after("view=try&method=anneal&start=1-1-1-1&queens=1-2", &[]);
    model.update(Action::Hand(HandAction::SearchFromHere));
    assert_eq!((model.link().to_string().as_str(), model.notices.len()), ("queens=1-2", 0));
}

#[test]
fn a_bad_start_is_dropped_with_its_cause() {
    for (link, cause) in [
        ("method=anneal&start=5-6-7", "4 queens need 4 numbers for a start board, and the link has 3"),
        ("method=hill&start=1-2-3-257", "from 1 to 4, and the start board has 257"),
        ("method=hill&start=0-1-2-3", "the start board has 0"),
        ("method=hill&start=1-2--3-4", "between hyphens"),
        ("method=forward&start=1-2-3-4", "Only a local search"),
    ] {
        let model = after(link, &[]);
        assert!(matches!(&model.notices[..], [only] if only.text.contains(cause)), "{:?}", model.notices);
        assert!(!model.link().to_string().contains("start"));
    }
}

#[test]
fn the_board_placed_by_hand_is_a_start_if_it_has_a_queen_on_every_line() {
    let searched = |queens: &str| {
        let mut model = after(&format!("view=try&queens={queens}"), &[]);
        model.update(Action::Hand(HandAction::LocalSearchFromHere));
        (model.link().to_string(), model.notices.len())
    };
    assert_eq!(searched("4-1,1-2,2-2,3-4"), ("method=hill&start=2-2-4-1".to_owned(), 0));
    assert_eq!(searched("1-1,1-2,3-3,2-4"), ("method=hill&order=columns&start=1-1-3-2".to_owned(), 0));
    assert_eq!(searched("1-1,1-2,3-1,2-4"), ("view=try&queens=1-1,1-2,3-1,2-4".to_owned(), 1));
}

#[test]
fn an_experiment_can_be_cancelled_and_takes_no_answer_to_an_earlier_one() {
    let mut model = after("n=8&method=hill", &[]);
    assert_eq!(model.jobs(), []);
    model.update(model.changed(|settings| settings.experiment = 1));
    let jobs = model.jobs();
    model.update(reply_to(jobs[0].clone()));
    assert_eq!(model.screens.search.experiment.runs_done(), 50);
    model.update(model.changed(|settings| settings.sideways = 1));
    model.update(reply_to(jobs[1].clone()));
    assert_eq!(model.screens.search.experiment.runs_done(), 0);
    model.update(model.changed(|settings| settings.experiment = 0));
    assert_eq!(model.jobs(), []);
}

#[test]
fn a_listed_run_opens_where_it_ended_and_the_results_stay() {
    let mut model = after("n=8&method=hill&experiment=1", &[]);
    answer_all(&mut model);
    model.update(Action::Experiment(ExperimentAction::ChooseBin(4)));
    model.update(Action::Experiment(ExperimentAction::ListMore));
    let results = model.screens.search.experiment.results.clone().unwrap();
    for (runs, words) in
        [(&results.bins[4].solved, "A solution after 4"), (&results.bins[4].failed, "Stuck on")]
    {
        assert_eq!(results.listed(runs), &runs[5..10]);
        model.update(Action::Open(Box::new(run_link(&model.settings, runs[5]))));
        assert!(sentence(&model).contains(words), "{}", sentence(&model));
        assert_eq!(model.jobs(), []);
    }
}

#[test]
fn the_steps_of_annealing_export_with_their_temperatures_and_chances() {
    let request = after("n=8&method=anneal&step=8", &[]).export_request(ExportFormat::StepsCsv);
    insta::assert_snapshot!("steps-anneal", request.answer().unwrap().files[0].text);
}
