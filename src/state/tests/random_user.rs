//! Any actions in any order, with answers that come late: no panic, and the link always comes back.

use proptest::prelude::*;
use proptest::sample::select;

use super::{after, answer_all, reply_to};
use crate::board::Square;
use crate::queens::target::Target;
use crate::scene::{Point, Relative, ViewInput};
use crate::search::{Direction, StepUnit};
use crate::state::learn::{Clicked, DraftAction, LearnAction};
use crate::state::try_it::homework::HomeworkAction;
use crate::state::try_it::{BoardEdit, CheckAction, DrawAction, Guess, HandAction};
use crate::state::{Action, Link, Model, Move, Route, Side, link};
use crate::teach::talk::Talk;
use crate::testing::{any_choice, seeded};

const SETTINGS: &str = "n=1 n=2 n=4 n=5 n=6 goal=first goal=all order=columns mirror=1 mirror=0 \
    method=backtrack method=bounded method=brute method=permutation method=forward method=mrv method=breadth \
    method=hill method=minconflicts view=search view=compare view=try view=try&task=practise task=hand \
    versus=brute versus=breadth queens=1-2 queens=1-2,2-4,3-1,4-3 queens= blocked=1-1,1-2,2-2 blocked= \
    fine=1 by=solution by=deadend by=step speed=max speed=2 tree=folded tree=whole ahead=1 rejected=0 \
    number=tried from=3&to=20 method=arc method=backjump method=cbj method=anneal pick=fewest pick=next \
    values=middle values=lcv start=1-1-2-2 versus=arc versuspick=fewest versusvalues=lcv tree=growing \
    view=try&task=draw test=1 view=try&task=check view=try&task=homework&n=6&homework=3 view=learn \
    problem=subset problem=colouring problem=hamilton problem=queens numbers=2,2,9&target=4 graph=a graph=1-2,2-3,1-3";
const LESSONS: [&str; 4] = [
    "lesson=tree&screen=5",
    "lesson=constraints&screen=2",
    "lesson=lecture&screen=2",
    "lesson=words&screen=7",
];
const TEXTS: [&str; 3] = ["n = 4\n[1]\n[1, 3]\n[1, 3, 2]\n[1, 4]", "2 4 1 3", ""];
const PLACES: [&str; 6] = ["step=0", "step=9", "step=end", "at=2-4", "at=1-up", "tries=50"];

#[derive(Clone, Debug)]
enum UserStep {
    Open(&'static str, &'static str),
    Set(&'static str),
    OpenOwnTalk,
    AnswerOneJob,
    Do(Action),
}

fn any_action() -> impl Strategy<Value = Action> {
    use DrawAction::{BackUp, Cross, Finish, Keep, MarkSolution, Restart, Reveal, Undo};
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
        select(vec![
            Action::RunOrPause,
            Action::Pause,
            Action::Tick { seconds: 1.0, effort: 100, is_drawn: true }
        ]),
        (select(&[Side::Own, Side::Rival][..]), input).prop_map(|(side, input)| Action::View(side, input)),
        square().prop_map(|square| Action::Hand(HandAction::Edit(BoardEdit::Queen(square)))),
        select(&[BoardEdit::Undo, BoardEdit::Redo, BoardEdit::Clear][..])
            .prop_map(|edit| Action::Hand(HandAction::Edit(edit))),
        square().prop_map(|square| Action::Guess(Guess::Square(square))),
        select(&[Guess::Reveal, Guess::Restart][..]).prop_map(Action::Guess),
        square().prop_map(|square| Action::Draw(DrawAction::Pick(square))),
        select(
            &[Keep, DrawAction::Choose(1), Cross, BackUp, MarkSolution, Undo, Reveal, Finish, Restart][..]
        )
        .prop_map(Action::Draw),
        select(&TEXTS[..]).prop_map(|text| Action::Check(CheckAction::Replace(Ok(text.to_owned())))),
        Just(Action::Homework(HomeworkAction::Begin("Zoë".to_owned()))),
        select(&LESSONS[..]).prop_map(|lesson| Action::OpenAddress(format!("view=learn&{lesson}"))),
        direction().prop_map(|direction| Action::Learn(LearnAction::Turn(direction))),
        square().prop_map(|square| Action::Learn(LearnAction::Pick(Clicked::Square(square)))),
        select(vec![DraftAction::Add, DraftAction::CopyLesson, DraftAction::Remove(0), DraftAction::Undo])
            .prop_map(Action::Draft),
    ]
}

fn any_step() -> impl Strategy<Value = UserStep> {
    let setting = || select(SETTINGS.split(' ').collect::<Vec<_>>());
    prop_oneof![
        1 => Just(UserStep::OpenOwnTalk),
        3 => (setting(), select(&PLACES[..])).prop_map(|(setting, place)| UserStep::Open(setting, place)),
        9 => setting().prop_map(UserStep::Set),
        3 => Just(UserStep::AnswerOneJob),
        24 => any_action().prop_map(UserStep::Do),
    ]
}

/// Whether the view has a control that sends `action`.
fn is_offered(model: &Model, action: &Action) -> bool {
    let is_trying = |route| model.settings.route == route;
    match action {
        Action::Hand(_) => model.settings.route == Route::Hand,
        Action::View(..) | Action::OpenAddress(_) | Action::Learn(_) | Action::Draft(_) => true,
        Action::Draw(_) => is_trying(Route::Draw),
        Action::Check(_) => is_trying(Route::Check),
        Action::Homework(_) => is_trying(Route::Homework),
        Action::Guess(_) => model.settings.route == Route::Practise,
        _ => model.has_transport(),
    }
}

fn act(model: &mut Model, step: UserStep) {
    // In a lesson, `Model::link` would name the lesson, and not the settings on show.
    let shown = if model.lesson().is_some() {
        Link::at_start((*model.settings).clone()).to_string()
    } else {
        model.link().to_string()
    };
    let action = match step {
        UserStep::Open(setting, place) => Action::OpenAddress(format!("{shown}&{setting}&{place}")),
        UserStep::OpenOwnTalk => {
            let Ok(talk) = Talk::pack(&model.screens.learn.draft.talk) else { return };
            Action::Open(Box::new(Link::to_talk(talk)))
        }
        UserStep::Set(setting) => {
            let changed = link::read(&format!("{shown}&{setting}")).unwrap();
            Action::Configure(Box::new(changed.link.settings))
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
        let link = model.link().to_string();
        let reopened = after(&link, &[]);
        prop_assert_eq!(&reopened.notices, &[], "{}", link);
        // A link holds neither a trace nor what was done on a lesson's screen.
        let detail = model.link().detail.filter(|_| model.settings.route != Route::Check);
        prop_assert_eq!(reopened.link().to_string(), Link { detail, ..model.link() }.to_string());
        if model.lesson().is_none() && model.settings.route != Route::Check {
            prop_assert_eq!(reopened.snapshot(), model.snapshot(), "{}", link);
prop_assert_eq!(reopened.playback().place(), model.playback().place(), "{}", link);
        }
    }
}
