//! The screens that have jobs and clocks of their own.

use std::collections::HashMap;

use super::{after, answer_all, reply_to, square};
use crate::debug::check::Verdict;
use crate::queens::count::Program;
use crate::scene::ViewInput;
use crate::search::Direction;
use crate::state::count::{HugeAction, ProgramsAction, SeriesAction};
use crate::state::solutions::GalleryAction;
use crate::state::try_it::{CheckAction, CompletionStatus, FileError, HandAction, text_of_file};
use crate::state::{Action, Effect, Model, Route, Shortcut};
use crate::teach::exercises::Hint;
use crate::testing::published;

fn press(model: &mut Model, shortcut: Shortcut) {
    model.update(model.action_for(shortcut).expect("the key does something here"));
}

fn wait(model: &mut Model, seconds: f64) {
    model.update(Action::Tick { seconds, effort: 1_000, is_drawn: true });
}

#[test]
fn the_series_counts_each_n_and_obeys_pause() {
    let mut model = after("view=count&count=9", &[]);
    let totals = |model: &Model| model.screens.series.shown().last().unwrap().totals();
    assert_eq!(published("A000170", 9), totals(&model).unwrap().0);
    model.update(Action::Series(SeriesAction::Restart));
    press(&mut model, Shortcut::RunOrPause);
    assert_eq!((totals(&model), model.jobs()), (None, vec![]));
    press(&mut model, Shortcut::RunOrPause);
    answer_all(&mut model);
    assert_eq!(published("A002562", 9), totals(&model).unwrap().1);
}

#[test]
fn the_goal_of_a_long_count_is_stored() {
    let mut model = Model::default();
    model.update(Action::OpenAddress("view=count&count=19".to_owned()));
    // The page counts the quick sizes unasked, so the first press pauses.
    model.update(Action::Series(SeriesAction::CountOrPause));
    let effects = model.update(Action::Series(SeriesAction::CountOrPause));
    let stored: HashMap<String, String> = effects
        .into_iter()
        .filter_map(
            |effect| if let Effect::Store { key, value } = effect { Some((key, value?)) } else { None },
        )
        .collect();
    assert_eq!(stored, HashMap::from([("count.goal".to_owned(), "19".to_owned())]));
}

#[test]
fn the_five_programs_run_one_at_a_time_and_can_be_cancelled() {
    let mut model = after("view=count&topic=race&race=6", &[]);
    let results = |model: &Model| {
        Program::ALL.map(|program| model.screens.programs.result(program).map(|timed| timed.value))
    };
    assert_eq!(results(&model), [Some(4); 5]);
    model.update(Action::Programs(ProgramsAction::RaceAgain));
    let [job] = &model.jobs()[..] else { panic!("one job at a time") };
    model.update(reply_to(job.clone()));
    model.update(Action::Programs(ProgramsAction::Cancel));
    assert_eq!((results(&model), model.jobs()), ([None, None, None, None, Some(4)], vec![]));
}

#[test]
fn a_huge_board_is_solved_walked_by_keys_and_downloaded() {
    let mut model = after("view=count&topic=huge&huge=100", &[]);
    press(&mut model, Shortcut::Solution(Direction::Forward));
    press(&mut model, Shortcut::Camera(ViewInput::Follow));
    let camera = model.screens.huge.camera.unwrap();
    assert_eq!((camera.row, camera.is_whole()), (51, false));
    model.update(Action::Huge(HugeAction::Download));
    let [Effect::Download { name, content }] = &answer_all(&mut model)[..] else { panic!("one download") };
    assert_eq!((name.as_str(), content.text.matches(',').count()), ("queens-100-seed-1.txt", 99));
}

#[test]
fn typing_is_checked_after_a_pause_and_outlasts_another_view() {
    let mut model = after("view=try&task=check", &[]);
    model.update(Action::Check(CheckAction::Type("b4 d5".to_owned())));
    wait(&mut model, 0.1);
    assert_eq!(model.jobs(), []);
    wait(&mut model, 0.2);
    answer_all(&mut model);
    for route in [Route::Search, Route::Check] {
        model.update(model.changed(|settings| settings.route = route));
    }
    let checker = &model.screens.checker;
    assert_eq!(checker.chosen().unwrap().board.verdict, Verdict::Partial);
    assert!(matches!(checker.completions.status(), Some(CompletionStatus::Counted(2))));
}

#[test]
fn a_file_that_is_no_text_is_refused() {
    assert_eq!(text_of_file("PK\u{3}\u{4}\0\0".to_owned()), Err(FileError::NotText));
    assert_eq!(text_of_file(" \n".to_owned()), Err(FileError::Empty));
}

#[test]
fn a_hint_follows_the_completions() {
    for (queens, expected) in [("1-2", Hint::Place(square(2, 4))), ("1-1", Hint::Backtrack(square(1, 1)))] {
        let mut model = after(&format!("view=try&queens={queens}"), &[]);
        assert_eq!(model.screens.hand.hint(&model.settings.hand), None);
        model.update(Action::Hand(HandAction::AskHint));
        assert_eq!(model.screens.hand.hint(&model.settings.hand), Some(expected));
    }
}

#[test]
fn the_estimate_runs_by_the_clock_beside_the_true_size() {
    let mut model = after("view=compare&part=estimate&n=6", &[]);
    assert_eq!(model.screens.estimate.truth.answer().unwrap().placements, 152);
    press(&mut model, Shortcut::RunOrPause);
    while model.wants_frames() {
        wait(&mut model, 0.15);
    }
    assert!((model.screens.estimate.experiment.mean().unwrap() - 153.0).abs() < 3.0);
}

#[test]
fn the_gallery_keeps_to_its_solutions_and_leads_into_the_search() {
    let mut model = after("view=solutions&n=11&solution=9999", &[]);
    assert_eq!((model.settings.solution, model.notices[0].topic), (2_680, "solution"));
    press(&mut model, Shortcut::Step(Direction::Back));
    model.update(Action::Gallery(GalleryAction::ShowInSearch));
    let snapshot = model.snapshot();
    assert_eq!((snapshot.is_solution, snapshot.tally.unwrap().solutions), (true, 2_679));
}
