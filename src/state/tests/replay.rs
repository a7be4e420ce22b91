//! A trace in the checker's box.

use super::*;
use crate::debug::program::{REPAIRS, UserProgram};
use crate::queens::narration::describe;
use crate::queens::target::Target;
use crate::scene::{ViewInput, Viewport};
use crate::state::try_it::{CheckAction, RunAction};
use crate::tree::Tint;
use crate::tree::growing::GrowingTree;

fn pasted(text: &str) -> Model {
    let mut model = after("view=try&task=check", &[]);
    model.update(Action::Check(CheckAction::Replace(Ok(text.to_owned()))));
    answer_all(&mut model);
    model.update(Action::View(Side::Own, ViewInput::Resize(Viewport { width: 900.0, height: 500.0 })));
    model
}

fn layout(model: &Model) -> &GrowingTree {
    &model
        .screens
        .checker
        .replaying
        .as_ref()
        .unwrap()
        .tree_view
        .growing()
        .expect("a trace's tree grows")
        .layout
}

fn tinted(model: &Model, tint: Tint) -> Vec<String> {
    let tree = &layout(model).tree;
    tree.nodes
        .iter()
        .filter(|node| node.status.tint == tint)
        .map(|node| tree.vocabulary().name(node.label))
        .collect()
}

#[test]
fn a_trace_opens_on_its_first_fault() {
    let model = pasted(include_str!("../../../tests/data/traces/bug_one_diagonal.txt"));
    assert_eq!(
        describe(&model.snapshot(), model.screens.checker.replaying.as_ref().unwrap().replay.naming())
            .to_string(),
        "Line 4: Q3 goes on (3, 2), although Q2 on (2, 3) attacks it along a diagonal."
    );
    assert_eq!(tinted(&model, Tint::Wrong), ["Q3 on (3, 2)"]);
    assert_eq!(tinted(&model, Tint::Reference).len(), 16 - 2);

    let model = pasted(include_str!("../../../tests/data/traces/bug_last_column.txt"));
    assert_eq!(tinted(&model, Tint::Skipped), ["Q3 on (2, 4)"]);
}

#[test]
fn a_correct_trace_steps_as_the_search_does() {
    let mut traced = pasted(include_str!("../../../tests/data/traces/try_then_place_no_lifts.txt"));
    assert!(tinted(&traced, Tint::Reference).is_empty());
    let mut searched = Model::default();
    let by = |direction, unit| Move::By(direction, unit, 2);
    for how in [
        Move::To(Target::START),
        by(Direction::Forward, StepUnit::Try),
        by(Direction::Forward, StepUnit::DeadEnd),
        Move::SkipBranch,
        Move::To(Target::Solution(2)),
        Move::Up,
        by(Direction::Back, StepUnit::Placement),
        by(Direction::Back, StepUnit::Step),
    ] {
        let [ours, theirs] = [&mut traced, &mut searched].map(|model| {
            model.update(Action::Move(how));
            let now = model.snapshot();
            (now.event, now.square, now.queens, now.tally)
        });
        assert_eq!(ours, theirs, "{how:?}");
    }
    assert_eq!(traced.link().to_string(), "view=try&task=check&detail=37");
}

#[test]
fn a_node_of_the_trace_leads_to_its_step() {
    let mut model = pasted(include_str!("../../../tests/data/traces/place_and_lift.txt"));
    let at = layout(&model).centre(2);
    model.update(Action::View(Side::Own, ViewInput::Click(at)));
    assert_eq!(step(&model), Some(2));
}

#[test]
fn a_program_runs_only_when_asked_and_then_plays_like_a_trace() {
    let mut model = after(&Link::to_program(REPAIRS[0]).to_string(), &[]);
    answer_all(&mut model);
    assert!(model.screens.checker.run().is_none() && model.shelf.text.latest().is_none());
    let send = |model: &mut Model, action| model.update(Action::Check(CheckAction::Run(action)));
    let [Effect::RunProgram(Some(program))] = &send(&mut model, RunAction::Start)[..] else {
        panic!("it is not run")
    };
    let report = crate::debug::program::tests::reports(std::slice::from_ref(program)).remove(0);
    // The answer to an earlier run is not this one's.
    send(
        &mut model,
        RunAction::Ended(UserProgram { call: "old()".to_owned(), ..program.clone() }, Err("late".to_owned())),
    );
    assert!(model.screens.checker.runner.is_busy());
    send(&mut model, RunAction::Ended(program.clone(), Ok(report)));
    answer_all(&mut model);
    assert_eq!((model.has_transport(), step(&model)), (true, Some(2)));
    assert_eq!(model.link().program.unwrap().text.as_str(), REPAIRS[0]);
}
