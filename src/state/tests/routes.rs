//! Each screen owns its settings.

use super::kept::Visit;
use super::{STEP, square};
use crate::choice::Choice;
use crate::search::{Goal, Method, Order};
use crate::state::try_it::homework::HomeworkAction;
use crate::state::try_it::{DrawAction, HandAction};
use crate::state::{Action, Route};

/// Gives the screen on show settings that no other has.
fn work_on(visit: &mut Visit, n: u8) {
    if visit.model.settings.route == Route::OwnHomework {
        visit.act(Action::Draw(DrawAction::Finish));
        return;
    }
    visit.set(|to| {
        (to.problem.n, to.problem.goal) = (n, if n == 5 { Goal::First } else { Goal::All });
        (to.problem.method, to.problem.order) =
            if n == 5 { (Method::Bounded, Order::Columns) } else { (Method::Forward, Order::Rows) };
        (to.count.n, to.count.race_n, to.count.huge_n) = (n, n, n.into());
    });
    if visit.model.has_transport() {
        visit.act(Action::Move(STEP));
    }
}

fn with_homework() -> Visit {
    let mut visit = Visit::at("view=try&task=homework&n=6&homework=3");
    visit.is_answering = false;
    visit.act(Action::Homework(HomeworkAction::Begin("s1".to_owned())));
    visit
}

#[test]
fn every_route_is_as_it_was_after_a_visit_to_every_other_and_to_a_lesson() {
    for home in Route::all() {
        let mut visit = with_homework();
        work_on(visit.go_to(home), 5);
        let (link, snapshot) = (visit.model.link(), visit.model.snapshot());
        assert_eq!(link.settings.route, home);
        for other in Route::all().into_iter().filter(|&other| other != home) {
            work_on(visit.go_to(other), 6);
            visit.act(Action::OpenAddress("view=learn&lesson=constraints&screen=5".to_owned())).go_to(home);
            assert_eq!(
                (visit.model.link(), visit.model.snapshot()),
                (link.clone(), snapshot.clone()),
                "{home:?}, {other:?}"
            );
        }
    }
}

#[test]
fn a_comparison_follows_the_search_until_it_is_changed() {
    let mut visit = Visit::at("n=6");
    assert_eq!(visit.go_to(Route::Race).model.settings.problem.n, 6);
    visit.go_to(Route::Search).set(|to| to.problem.n = 7);
    assert_eq!(visit.go_to(Route::Race).model.settings.problem.n, 7);
}

#[test]
fn an_exercise_takes_no_goal_from_a_lesson_or_the_search() {
    let mut visit = Visit::at("n=7&goal=first&order=columns");
    visit.act(Action::OpenAddress("view=learn&lesson=tree".to_owned())).act(Action::Go(Route::Hand));
    visit.act(Action::Hand(HandAction::Pick(square(1, 2)))).act(Action::Hand(HandAction::SearchFromHere));
    assert_eq!(visit.model.link().to_string(), "queens=1-2");
}

#[test]
fn a_finished_homework_s_link_is_its_hand_in_and_leads_back_to_it() {
    let mut visit = with_homework();
    visit.act(Action::Draw(DrawAction::Finish)).act(Action::Draw(DrawAction::Finish));
    let hand_in = visit.model.link();
    assert!(!hand_in.settings.homework.hand_in.is_empty());
    assert_eq!(visit.reload().model.settings.route, Route::OwnHomework);
    visit.act(Action::Draw(DrawAction::Restart)).reload().act(Action::Draw(DrawAction::Undo));
    assert_eq!(visit.open_anew("").go_to(Route::OwnHomework).model.link(), hand_in);
}

#[test]
fn a_reload_keeps_what_lies_within_a_moment() {
    let mut visit = Visit::at("method=arc&fine=1");
    let link = visit.act(Action::Move(STEP)).act(Action::Move(STEP)).model.link();
    assert_eq!((link.detail, visit.reload().model.screens.search.pane.search.tests_shown), (Some(2), 2));
    visit.open_anew("view=compare&part=estimate&detail=30");
    visit.act(Action::Tick { seconds: 0.01, effort: 1, is_drawn: true });
    assert_eq!(visit.model.screens.estimate.experiment.probes, 30);
}

#[test]
fn a_start_board_comes_back_with_its_size() {
    let mut visit = Visit::at("method=hill&start=1-1-2-2");
    visit.set(|to| to.problem.n = 5).set(|to| to.problem.n = 4);
    assert_eq!(visit.model.link().to_string(), "method=hill&start=1-1-2-2");
}

#[test]
fn a_finished_practice_opens_at_its_start_for_somebody_else() {
    assert_eq!(Visit::at("view=try&task=practise&step=end").model.progress().now, Some(0));
}
