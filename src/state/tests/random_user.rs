//! Any actions in any order, with answers that come late: no panic, and the link always comes back.

use proptest::prelude::*;
use proptest::sample::select;

use super::{after, answer_all, reply_to};
use crate::board::Square;
use crate::figure::geometry::Point;
use crate::figure::view_input::{Relative, ViewInput};
use crate::search::{Direction, StepUnit};
use crate::state::try_it::{Edit, Guess, HandAction};
use crate::state::{Action, Model, Move, Side, Target, link};
use crate::testing::{any_choice, seeded};

const SETTINGS: &str = "n=1 n=2 n=4 n=5 n=6 goal=first goal=all order=columns mirror=1 mirror=0 \
    method=backtrack method=bounded method=brute method=permutation method=forward method=mrv method=breadth \
    method=hill method=minconflicts view=search view=compare view=try view=try&task=practise task=hand \
    versus=brute versus=breadth queens=1-2 queens=1-2,2-4,3-1,4-3 queens= blocked=1-1,1-2,2-2 blocked= \
    fine=1 by=solution by=deadend by=step speed=max speed=2 tree=folded tree=whole ahead=1 rejected=0 \
    number=tried from=3&to=20";
const PLACES: [&str; 6] = ["step=0", "step=9", "step=end", "at=2-4", "at=1-up", "tries=50"];

#[derive(Clone, Debug)]
enum UserStep {
    Open(&'static str, &'static str),
    Set(&'static str),
    AnswerOneJob,
    Do(Action),
}

fn any_action() -> impl Strategy<Value = Action> {
    let direction = || select(&[Direction::Forward, Direction::Back][..]);
    let square = || (0..4_u32, 0..4_u32).prop_map(|(row, column)| Square::new(row, column));
    let point = (0.0..900.0, 0.0..480.0).prop_map(|(x, y)| Point::new(x, y));
    let input = prop_oneof![
        point.prop_map(ViewInput::Click),
        select(&[Relative::Child, Relative::Next, Relative::Parent][..])
            .prop_map(|to| ViewInput::Focus(Some(to))),
        select(&[ViewInput::Choose, ViewInput::Toggle, ViewInput::Fit, ViewInput::Zoom(2.0, None)][..]),
    ];
    prop_oneof![
        direction().prop_map(|direction| Action::Move(Move::Once(direction))),
        (direction(), any_choice::<StepUnit>(), 1..9_u64)
            .prop_map(|(direction, unit, stops)| Action::Move(Move::By(direction, unit, stops))),
        select(&[Move::SkipBranch, Move::Up, Move::To(Target::End)][..]).prop_map(Action::Move),
        select(vec![Action::Run, Action::Pause, Action::Tick { seconds: 1.0, effort: 100 }]),
        (select(&[Side::Own, Side::Rival][..]), input).prop_map(|(side, input)| Action::View(side, input)),
        square().prop_map(|square| Action::Hand(HandAction::Edit(Edit::Queen(square)))),
        select(&[Edit::Undo, Edit::Redo, Edit::Clear][..])
            .prop_map(|edit| Action::Hand(HandAction::Edit(edit))),
        square().prop_map(|square| Action::Guess(Guess::Square(square))),
        select(&[Guess::Reveal, Guess::Restart][..]).prop_map(Action::Guess),
    ]
}

fn any_step() -> impl Strategy<Value = UserStep> {
    let setting = || select(SETTINGS.split(' ').collect::<Vec<_>>());
    prop_oneof![
        1 => (setting(), select(&PLACES[..])).prop_map(|(setting, place)| UserStep::Open(setting, place)),
        3 => setting().prop_map(UserStep::Set),
        1 => Just(UserStep::AnswerOneJob),
        6 => any_action().prop_map(UserStep::Do),
    ]
}

/// Whether the view has a control that sends `action`.
fn is_offered(model: &Model, action: &Action) -> bool {
    match action {
        Action::Hand(_) => model.settings.is_by_hand(),
        Action::View(..) => true,
        Action::Guess(_) => model.settings.is_practice(),
        _ => model.has_transport(),
    }
}

fn act(model: &mut Model, step: UserStep) {
    let action = match step {
        UserStep::Open(setting, place) => Action::Open(format!("{}&{setting}&{place}", model.link())),
        UserStep::Set(setting) => {
            let changed = link::read(&format!("{}&{setting}", model.link())).unwrap();
            Action::Configure(Box::new(changed.settings))
        }
        UserStep::AnswerOneJob => {
            let Some(job) = model.jobs().pop() else { return };
            reply_to(job)
        }
        UserStep::Do(action) if is_offered(model, &action) => action,
        UserStep::Do(_) => return,
    };
    model.update(action);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_link_opens_the_same_moment(steps in prop::collection::vec(any_step(), 0..40)) {
        let mut model = Model::default();
        for step in steps {
            act(&mut model, step);
        }
        answer_all(&mut model);
        prop_assert!(model.playback().is_settled());
        let link = model.link();
        let reopened = after(&link, &[]);
        prop_assert_eq!(&reopened.notices, &[], "{}", link);
        prop_assert_eq!(&reopened.link(), &link);
        prop_assert_eq!(reopened.snapshot(), model.snapshot(), "{}", link);
    }
}
