mod compare;
mod domains;
mod instances;
mod kept;
mod local;
mod random_user;
mod replay;
mod routes;
mod screens;
mod snapshots;
mod tabs;

use std::cell::Cell;

use super::try_it::{BoardEdit, Guess, HandAction};
use super::*;
use crate::jobs::{Job, JobError, Reply, WorkerFault, WorkerState};
use crate::queens::target::Target;
use crate::search::{Direction, Refusal, StepUnit};
use crate::teach::exercises::Mistake;

const NEXT_SOLUTION: Move = Move::By(Direction::Forward, StepUnit::Solution, 1);

fn reply_to(job: Job) -> Action {
    // Each look at this clock finds a tenth of a second gone, so that timed jobs end at once.
    let time = Cell::new(0);
    let answer = WorkerState::new(move || time.replace(time.get() + 100_000)).answer(&job);
    Action::Answered(Box::new(Reply { job: job.into(), response: answer, microseconds: 0 }))
}

fn answer_all(model: &mut Model) -> Vec<Effect> {
    let mut effects = Vec::new();
    while let Some(job) = model.jobs().into_iter().next() {
        effects.extend(model.update(reply_to(job)));
    }
    effects
}

fn after(link: &str, moves: &[Move]) -> Model {
    let mut model = Model::default();
    model.update(Action::OpenAddress(link.to_owned()));
    answer_all(&mut model);
    for &how in moves {
        model.update(Action::Move(how));
        answer_all(&mut model);
    }
    model
}

fn step(model: &Model) -> Option<u64> {
    model.snapshot().tally.map(|tally| tally.steps())
}

#[test]
fn moves_go_where_they_say() {
    let previous = Move::By(Direction::Back, StepUnit::Solution, 1);
    for (link, moves, expected) in [
        ("", &[NEXT_SOLUTION][..], 30),
        ("", &[NEXT_SOLUTION; 3], 76),
        ("step=end", &[previous, previous], 30),
        ("step=30", &[previous], 0),
        ("step=4", &[Move::SkipBranch], 9),
        ("step=6", &[Move::Up], 4),
        ("by=deadend", &[Move::Once(Direction::Forward)], 4),
        ("n=8&goal=first&step=1", &[Move::SkipBranch], 981),
        ("n=8&at=1-5-8-6-3-7-2-4", &[], 981),
    ] {
        assert_eq!(step(&after(link, moves)), Some(expected), "{link} {moves:?}");
    }
}

#[test]
fn a_moment_that_the_search_lacks_gets_a_notice() {
    for (link, topic, expected) in
        [("step=77", "step", 76), ("at=1-1-1", "at", 2), ("goal=first&at=4", "at", 30)]
    {
        let model = after(link, &[]);
        assert_eq!((model.notices[0].topic, step(&model)), (topic, Some(expected)));
    }
}

#[test]
fn a_run_follows_the_clock_and_ends_by_itself() {
    let mut model = after("speed=10", &[]);
    model.update(Action::RunOrPause);
    model.update(Action::Tick { seconds: 1.0, effort: 1_000, is_drawn: true });
    assert_eq!((step(&model), model.is_running()), (Some(11), true));
    model.update(Action::Tick { seconds: 60.0, effort: 1_000, is_drawn: true });
    assert_eq!((step(&model), model.is_running()), (Some(76), false));
}

#[test]
fn a_tree_is_laid_out_only_for_frames_that_are_drawn() {
    let mut model = after("n=6&speed=1000", &[]);
    let is_up_to_date = |model: &Model| {
        let tree = model.screens.search.pane.tree_view.tree().unwrap();
        tree.labels(&tree.nodes[tree.current.unwrap()]).pop()
            == model
                .snapshot()
                .square
                .filter(|_| !model.progress().is_done)
                .map(crate::queens::tree::label_of)
    };
    model.update(Action::RunOrPause);
    model.update(Action::Tick { seconds: 0.1, effort: 10_000, is_drawn: false });
    assert!(!is_up_to_date(&model));
    model.update(Action::Tick { seconds: 0.1, effort: 10_000, is_drawn: true });
    assert!(is_up_to_date(&model));
    model.update(Action::Tick { seconds: 9.0, effort: 10_000, is_drawn: false });
    assert!(!model.is_running() && is_up_to_date(&model));
}

#[test]
fn beyond_counting_range_a_far_jump_leaves_the_counters_unknown() {
    assert_eq!(step(&after("n=32&at=1-3-5", &[])), Some(9));
    let far = after("n=32&at=9-2", &[Move::Once(Direction::Forward)]);
    assert_eq!((step(&far), far.link().to_string()), (None, "n=32&at=9-2-1".to_owned()));
    assert_eq!(step(&after("n=32&step=9,000,000", &[])), Some(9_000_000));
    let first = after("n=20&goal=first&step=1", &[Move::SkipBranch]);
    assert_eq!(first.snapshot().tally.unwrap().tries, crate::testing::published("A140450", 20));
}

#[test]
fn a_stale_answer_changes_nothing() {
    for (old, new) in [("n=13", "n=14"), ("n=32&step=900000000", "n=32&step=800000000")] {
        let mut model = Model::default();
        model.update(Action::OpenAddress(old.to_owned()));
        let job = model.jobs().remove(0);
        model.update(Action::OpenAddress(new.to_owned()));
        let wanted = model.jobs();
        model.update(reply_to(job));
        assert_eq!(model.jobs(), wanted);
    }
}

const STEP: Move = Move::Once(Direction::Forward);
const BACK: Move = Move::Once(Direction::Back);

#[test]
fn the_finer_grain_lies_between_steps_and_goes_both_ways() {
    let mut model = after("code=1&fine=1&step=4", &[]);
    let now = |model: &Model| {
        (
            step(model).unwrap(),
            model.snapshot().safety_test.map(|test| (test.queen.row, test.attack.is_some())),
        )
    };
    let mut seen = vec![now(&model)];
    for _ in 0..5 {
        model.update(Action::Move(STEP));
        seen.push(now(&model));
    }
    assert_eq!(
        seen,
        [(4, None), (4, Some((0, true))), (5, None), (5, Some((0, false))), (5, Some((1, true))), (6, None)]
    );
    for expected in seen.into_iter().rev() {
        assert_eq!(now(&model), expected);
        model.update(Action::Move(BACK));
    }
}

#[test]
fn a_race_keeps_both_on_the_same_try_until_each_is_done() {
    let tries = |model: &Model| {
        model
            .screens
            .race
            .race
            .as_ref()
            .unwrap()
            .searches()
            .map(|search| search.walk.tally().unwrap().tries)
            .to_vec()
    };
    let race = "view=compare&n=8&goal=first&method=forward&versus=backtrack";
    assert_eq!(tries(&after(race, &[STEP, STEP, STEP, BACK])), [2, 2]);
    assert_eq!(tries(&after(race, &[NEXT_SOLUTION])), [88, 88]);
    let late = after(race, &[NEXT_SOLUTION, STEP]);
    assert_eq!((tries(&late), tries(&after(&late.link().to_string(), &[]))), (vec![88, 89], vec![88, 89]));
    let over = after(race, &[Move::To(Target::End)]);
    assert_eq!((tries(&over), over.progress().is_done), (vec![88, 876], true));
}

#[test]
fn a_local_search_steps_both_ways_and_its_link_comes_back() {
    let link = "n=8&method=hill&seed=3";
    let model = after(link, &[STEP, STEP, STEP, BACK]);
    assert_eq!(model.link().to_string(), format!("{link}&step=2"));
    assert_eq!(after(&model.link().to_string(), &[]).snapshot(), model.snapshot());
    assert!(after(link, &[NEXT_SOLUTION]).snapshot().is_solution);
}

#[test]
fn a_large_board_whose_search_ends_near_the_root_gets_its_timeline() {
    let blocked: Vec<String> = (1..=13).map(|column| format!("2-{column}")).collect();
    let model = after(&format!("n=13&blocked={}", blocked.join(",")), &[]);
    assert_eq!(model.progress().last, Some(26));
}

#[test]
fn a_local_search_ends_a_seek_of_the_tree_search() {
    let mut model = Model::default();
    model.update(Action::OpenAddress("n=32&step=900000000".to_owned()));
    assert!(model.is_busy());
    let local = Some(crate::queens::local::LocalMethod::Hill);
    model.update(model.changed(|settings| settings.local = local));
    assert!(!model.is_busy());
}

#[test]
fn a_local_search_keeps_to_its_range_wherever_the_tree_search_was_left() {
    let mut model = after("n=8&step=end", &[]);
    model.update(Action::OpenAddress("n=8&method=hill&from=3".to_owned()));
    assert_eq!(model.progress().now, Some(3));
}

#[test]
fn a_race_sent_to_its_end_has_a_link_before_the_rival_is_counted() {
    let mut model = Model::default();
    model.update(Action::OpenAddress("view=compare&n=6&versus=brute".to_owned()));
    model.update(Action::Move(Move::To(Target::End)));
    assert_eq!(model.link().to_string(), "view=compare&n=6&versus=brute&step=end");
}

#[test]
fn n_yields_to_the_method_s_limit() {
    let model = after("n=12&method=brute", &[]);
    assert_eq!((model.settings.problem.n, model.notices[0].topic), (8, "n"));
}

#[test]
fn a_mirrored_search_adds_the_reflections() {
    for (n, found, all) in [(1, 1, 1), (5, 6, 10), (8, 46, 92), (9, 203, 352)] {
        let model = after(&format!("n={n}&mirror=1"), &[]);
        let timeline = model.screens.search.pane.search.timeline().unwrap();
        assert_eq!((timeline.total.solutions, timeline.with_reflections(found)), (found, all));
    }
}

fn square(row: u32, column: u32) -> crate::board::Square {
    crate::board::Square::new(row - 1, column - 1)
}

#[test]
fn clashing_keys_yield_with_a_notice() {
    for (link, topic, settled) in [
        ("mirror=1&queens=1-2", "mirror", "queens=1-2"),
        ("queens=1-2&blocked=1-2,3-3", "blocked", "queens=1-2&blocked=3-3"),
        ("queens=1-2,9-9", "queens", "queens=1-2"),
        ("queens=1-2,x,1-2", "queens", "queens=1-2"),
        ("queens=1-1,2-2", "queens", "view=try&queens=1-1,2-2"),
    ] {
        let model = after(link, &[]);
        assert_eq!((model.notices[0].topic, model.link().to_string().as_str()), (topic, settled));
    }
}

#[test]
fn moves_by_hand_can_be_undone_and_grow_a_tree() {
    let mut model = after("view=try", &[]);
    let edits = [
        BoardEdit::Queen(square(1, 1)),
        BoardEdit::Queen(square(2, 3)),
        BoardEdit::Drag(square(2, 3), square(2, 4)),
        BoardEdit::Block(square(4, 4)),
    ];
    for edit in edits.into_iter().chain([
        BoardEdit::Queen(square(4, 4)),
        BoardEdit::Undo,
        BoardEdit::Undo,
        BoardEdit::Redo,
    ]) {
        model.update(Action::Hand(HandAction::Edit(edit)));
    }
    assert_eq!(model.link().to_string(), "view=try&queens=1-1,2-4");
    let kinds: Vec<_> = model
        .screens
        .hand
        .tree_view
        .tree()
        .unwrap()
        .nodes
        .iter()
        .map(|node| (node.depth(), node.status.kind == crate::tree::NodeKind::DeadEnd))
        .collect();
    assert_eq!(kinds, [(0, false), (1, false), (2, true), (2, false)]);
}

#[test]
fn practice_explains_mistakes_and_scores_first_guesses() {
    let mut model = after("view=try&task=practise&goal=first", &[]);
    for (guess, mistake) in [
        (Guess::Square(square(1, 1)), None),
        (Guess::Square(square(3, 2)), Some(Mistake::WrongLine(1))),
        (
            Guess::Square(square(2, 2)),
            Some(Mistake::Refused(Refusal::Attacked(square(1, 1), crate::board::Attack::Diagonal))),
        ),
        (Guess::Square(square(2, 4)), Some(Mistake::NotTheFirst)),
        (Guess::Backtrack, Some(Mistake::TooSoonToRemove(1))),
        (Guess::Square(square(2, 3)), None),
        (Guess::Square(square(2, 3)), None),
        (Guess::Backtrack, None),
        (Guess::Square(square(2, 3)), Some(Mistake::AlreadyTried)),
        (Guess::Reveal, None),
    ] {
        model.update(Action::Guess(guess));
        assert_eq!(model.screens.practice.score.mistake.map(|made| made.0), mistake, "{guess:?}");
    }
    assert_eq!(
        (model.screens.practice.score.right, model.screens.practice.score.answered, step(&model)),
        (2, 4, Some(10))
    );
}

#[test]
fn a_move_brings_the_current_node_back_into_view() {
    use crate::scene::Point;
    use crate::scene::ViewInput;
    let shows_current = |model: &Model| match model.screens.search.pane.tree_view.display.as_ref().unwrap() {
        tree_view::TreeDisplay::Tidy(view) => view.projection().shows_current(),
        tree_view::TreeDisplay::Growing(view) => view.focus.is_empty(),
    };
    for (link, input) in [
        ("n=12&tree=folded", ViewInput::Pan(Point::new(0.0, -900.0))),
        ("n=9&step=end", ViewInput::Click(Point::new(200.0, 400.0))),
    ] {
        let mut model = after(link, &[]);
        model.device.reduces_motion = true;
        model.update(Action::View(Side::Own, input));
        assert!(!shows_current(&model), "{link}");
        model.update(Action::Move(Move::To(Target::START)));
        assert!(shows_current(&model), "{link}");
    }
}

#[test]
fn a_failed_job_is_asked_again_only_on_retry() {
    let mut model = Model::default();
    model.update(Action::OpenAddress("n=13".to_owned()));
    let wanted = model.jobs();
    model.update(Action::JobFailed(wanted[0].clone().into(), JobError(WorkerFault::Stalled)));
    assert!(model.worker_error().is_some() && model.jobs().is_empty());
    model.update(Action::Retry);
    assert_eq!((model.worker_error().is_some(), model.jobs()), (false, wanted));
}
