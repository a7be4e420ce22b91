//! Any actions in any order, with answers that come late: no panic, and the link always comes back.

use proptest::prelude::*;
use proptest::sample::select;

use super::{after, answer_all};
use crate::board::Square;
use crate::search::{Direction, Stride};
use crate::state::{Action, Edit, Guess, Look, Model, Move, Relative, Side, Target, link};
use crate::testing::{any_choice, seeded};
use crate::tree::Point;

const SETTINGS: &str = "n=1 n=2 n=4 n=5 n=6 goal=first goal=all order=columns mirror=1 mirror=0 \
    method=backtrack method=bounded method=brute method=permutation method=forward method=mrv method=breadth \
    method=hill method=minconflicts view=search view=compare view=try view=try&task=practise task=hand \
    versus=brute versus=breadth queens=1-2 queens=1-2,2-4,3-1,4-3 queens= blocked=1-1,1-2,2-2 blocked= \
    fine=1 by=solution by=deadend by=step speed=max speed=2 tree=folded tree=whole ahead=1 rejected=0 \
    number=tried from=3&to=20";
const PLACES: [&str; 6] = ["step=0", "step=9", "step=end", "at=2-4", "at=1-up", "tries=50"];

#[derive(Clone, Debug)]
enum Deed {
    Open(&'static str, &'static str),
    Set(&'static str),
    AnswerOneJob,
    Do(Action),
}

fn any_action() -> impl Strategy<Value = Action> {
    let direction = || select(&[Direction::Forward, Direction::Back][..]);
    let square = || (0..4_u32, 0..4_u32).prop_map(|(row, column)| Square::new(row, column));
    let point = (0.0..900.0, 0.0..480.0).prop_map(|(x, y)| Point::new(x, y));
    let look = prop_oneof![
        point.prop_map(Look::Click),
        select(&[Relative::Child, Relative::Next, Relative::Parent][..]).prop_map(|to| Look::Focus(Some(to))),
        select(&[Look::Choose, Look::Toggle, Look::Fit, Look::Zoom(2.0, None)][..]),
    ];
    prop_oneof![
        direction().prop_map(|direction| Action::Move(Move::Once(direction))),
        (direction(), any_choice::<Stride>(), 1..9_u64)
            .prop_map(|(direction, stride, stops)| Action::Move(Move::By(direction, stride, stops))),
        select(&[Move::SkipBranch, Move::Up, Move::To(Target::End)][..]).prop_map(Action::Move),
        select(vec![Action::Run, Action::Pause, Action::Tick { seconds: 1.0, effort: 100 }]),
        (select(&[Side::Own, Side::Rival, Side::Hand][..]), look)
            .prop_map(|(side, look)| Action::Look(side, look)),
        square().prop_map(|square| Action::Edit(Edit::Queen(square))),
        select(&[Edit::Undo, Edit::Redo, Edit::Clear][..]).prop_map(Action::Edit),
        square().prop_map(|square| Action::Guess(Guess::Square(square))),
        select(&[Guess::Reveal, Guess::Restart][..]).prop_map(Action::Guess),
    ]
}

fn any_deed() -> impl Strategy<Value = Deed> {
    let setting = || select(SETTINGS.split(' ').collect::<Vec<_>>());
    prop_oneof![
        1 => (setting(), select(&PLACES[..])).prop_map(|(setting, place)| Deed::Open(setting, place)),
        3 => setting().prop_map(Deed::Set),
        1 => Just(Deed::AnswerOneJob),
        6 => any_action().prop_map(Deed::Do),
    ]
}

/// Whether the view has a control that sends `action`.
fn is_offered(model: &Model, action: &Action) -> bool {
    match action {
        Action::Edit(_) | Action::Look(Side::Hand, _) => model.settings.is_by_hand(),
        Action::Guess(_) => model.settings.is_practice(),
        _ => model.has_transport(),
    }
}

fn act(model: &mut Model, deed: Deed) {
    let action = match deed {
        Deed::Open(setting, place) => Action::Open(format!("{}&{setting}&{place}", model.link())),
        Deed::Set(setting) => {
            let changed = link::read(&format!("{}&{setting}", model.link())).unwrap();
            Action::Configure(Box::new(changed.settings))
        }
        Deed::AnswerOneJob => {
            let Some(job) = model.jobs(1).pop() else { return };
            Action::Answered(Box::new((job.clone(), job.run())))
        }
        Deed::Do(action) if is_offered(model, &action) => action,
        Deed::Do(_) => return,
    };
    model.update(action);
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn the_link_opens_the_same_moment(deeds in prop::collection::vec(any_deed(), 0..40)) {
        let mut model = Model::default();
        for deed in deeds {
            act(&mut model, deed);
        }
        answer_all(&mut model);
        prop_assert!(model.is_settled());
        let link = model.link();
        let reopened = after(&link, &[]);
        prop_assert_eq!(&reopened.notices, &[], "{}", link);
        prop_assert_eq!(&reopened.link(), &link);
        prop_assert_eq!(reopened.snapshot(), model.snapshot(), "{}", link);
    }
}
