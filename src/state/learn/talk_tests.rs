use super::tests::{opened, total};
use super::{DraftAction, SlideEdit};
use crate::prose::grouped;
use crate::search::Direction::{Back, Forward};
use crate::search::{Direction, StepUnit};
use crate::state::dialogs::{DialogAction, DialogKind};
use crate::state::{Action, Effect, Link, Model, Shortcut};
use crate::teach::lesson::{LECTURE, Lesson, Pacing, Slide, built_in};
use crate::teach::talk::{MOST_MOMENTS, Talk, TalkError};

fn key(model: &mut Model, shortcut: Shortcut) {
    model.update(model.action_for(shortcut).unwrap());
}

/// The moment, the step, and whether an answer is on show.
fn seen(model: &Model) -> (usize, Option<u64>, bool) {
    let open = model.lesson().unwrap();
    (open.index, model.progress().now, open.moment().asks() && open.is_revealed())
}

/// All that a remote's key shows until it has no more to show. Each run is left to finish.
fn go_through(model: &mut Model, direction: Direction) -> Vec<(usize, Option<u64>, bool)> {
    let mut shown = vec![seen(model)];
    while model.can_turn(direction) {
        key(model, Shortcut::Step(direction));
        while model.is_running() {
            model.update(Action::Tick { seconds: 0.7, effort: 1_000, is_drawn: true });
        }
        assert_eq!(model.notices, []);
        shown.push(seen(model));
        assert!(shown.len() < 100, "{shown:?}");
    }
    shown
}

fn draft(model: &mut Model, action: DraftAction) -> Vec<Effect> {
    model.update(Action::Draft(action))
}

fn drafted(model: &Model) -> Lesson {
    model.screens.learn.draft.talk.clone()
}

fn talk_of(moment: Slide) -> Lesson {
    Lesson { moments: vec![moment], ..Lesson::default() }
}

#[test]
fn two_keys_go_through_the_lecture_both_ways() {
    let mut model = opened("view=learn&lesson=lecture&present=1");
    let mut forward = go_through(&mut model, Forward);
    assert_eq!(forward[5..8], [(1, Some(4), false), (2, Some(4), false), (2, Some(8), true)]);
    assert!(forward.windows(2).any(|pair| pair == [(6, Some(0), false), (6, Some(981), false)]));
    assert_eq!(model.lesson().unwrap().moment().play, Pacing::Qr);
    forward.reverse();
    assert_eq!(go_through(&mut model, Back), forward);
}

#[test]
fn a_blank_holds_a_run_and_a_second_press_ends_it() {
    let mut model = opened("view=learn&lesson=lecture&screen=7&present=1");
    key(&mut model, Shortcut::Step(Forward));
    key(&mut model, Shortcut::Blank);
    key(&mut model, Shortcut::Step(Forward));
    assert!(model.is_running() && !model.is_blank);
    key(&mut model, Shortcut::Step(Forward));
    assert_eq!(seen(&model), (6, Some(981), false));
}

#[test]
fn the_lectures_figures_are_the_searchs() {
    let moments = &built_in()[LECTURE].1.moments;
    let says = |index: usize, words: String| {
        let moment = serde_json::to_string(&moments[index]).unwrap();
        assert!(moment.contains(&words), "“{words}” is not in {moment}");
    };
    let (four, eight, all) = (total("goal=first"), total("n=8&goal=first"), total("n=8"));
    let columns: Vec<_> = opened(&moments[4].link).snapshot().queens.iter().map(|q| q.column + 1).collect();
    says(4, format!("{columns:?} after {} tries", four.tries).replace('[', "(").replace(']', ")"));
    says(4, format!("\"to\":{}", four.steps()));
    says(6, format!("{} tries", eight.tries));
    says(6, format!("\"to\":{}", eight.steps()));
    says(7, format!("all {} solutions", all.solutions));
    says(7, format!("{} boards", grouped(8_u64.pow(8))));
    says(7, format!("{} squares", grouped(all.tries)));
    let [asked, revealed] = ["step=4", "step=8"].map(|link| opened(link).snapshot());
    assert_eq!((asked.queens.len(), &asked.queens), (2, &revealed.queens));
    assert_eq!(revealed.square.map(|square| (square.row, square.column)), Some((2, 3)));
}

#[test]
fn collected_moments_play_from_their_link() {
    let mut model = opened("step=10&present=1");
    key(&mut model, Shortcut::AddToTalk);
    draft(&mut model, DraftAction::Edit(0, SlideEdit::Play(Pacing::Steps)));
    draft(&mut model, DraftAction::Edit(0, SlideEdit::Unit(StepUnit::Placement)));
    draft(&mut model, DraftAction::Edit(0, SlideEdit::Text("Größe <b> & N!".to_owned())));
    model.update(Action::OpenAddress("view=compare&tries=5".to_owned()));
    draft(&mut model, DraftAction::Add);
    draft(&mut model, DraftAction::Edit(1, SlideEdit::Play(Pacing::Run)));

    let link = Link::to_talk(Talk::pack(&drafted(&model)).unwrap()).to_string();
    let mut given = opened(&link.to_uppercase());
    assert_eq!((given.link().to_string(), &*given.lesson().unwrap().lesson), (link, &drafted(&model)));
    let places: Vec<_> = go_through(&mut given, Forward).iter().map(|seen| seen.1.unwrap()).collect();
    assert_eq!(places, [0, 1, 4, 10, 0, 5]);
}

#[test]
fn a_draft_is_kept_and_its_changes_are_undone() {
    let mut model = opened("view=learn&lesson=cost");
    draft(&mut model, DraftAction::Add);
    draft(&mut model, DraftAction::CopyLesson);
    let whole = drafted(&model);
    assert_eq!(whole.moments[1..], model.lesson().unwrap().lesson.moments);
    draft(&mut model, DraftAction::Swap(0, 1));
    let effects = draft(&mut model, DraftAction::Remove(1));
    let [Effect::Keep(write)] = &effects[..] else { panic!("{effects:?}") };
    let reloaded = Model::new(model.device, &|asked| {
        write.value.as_deref().filter(|_| asked == write.key).map(str::to_owned)
    });
    assert_eq!(drafted(&reloaded).moments, whole.moments[1..]);
    draft(&mut model, DraftAction::Undo);
    draft(&mut model, DraftAction::Undo);
    assert_eq!(drafted(&model), whole);
}

#[test]
fn the_limits_lose_nothing() {
    let mut model = Model::default();
    for _ in 0..=MOST_MOMENTS {
        draft(&mut model, DraftAction::Add);
    }
    assert_eq!(drafted(&model).moments.len(), MOST_MOMENTS);
    assert_eq!(model.screens.learn.draft.refusal, Some(TalkError::TooManyMoments));
    let long: String = (0..9_000_u64).map(|number| number.pow(3).to_string()).collect();
    draft(&mut model, DraftAction::Edit(0, SlideEdit::Text(long.clone())));
    assert_eq!(Talk::pack(&drafted(&model)), Err(TalkError::TooLong));
    assert_eq!(drafted(&model).moments[0].text, long);
}

#[test]
fn a_damaged_or_nested_talk_gets_a_notice() {
    let link_to = |link: &str| {
        Link::to_talk(Talk::pack(&talk_of(Slide { link: link.to_owned(), ..Slide::default() })).unwrap())
            .to_string()
    };
    let good = link_to("n=5");
    assert!(opened(&good).lesson().is_some());
    for bad in [&good[..good.len() - 8], &good.replace("=1", "=2"), &link_to(&good), &link_to("LESSON=tree")]
    {
        let model = opened(bad);
        assert!(model.lesson().is_none() && model.notices[0].topic == "talk", "{bad}");
    }
}

#[test]
fn a_presented_lesson_reveals_before_it_turns() {
    let mut model = opened("view=learn&lesson=cost&screen=3&present=1");
    key(&mut model, Shortcut::Step(Forward));
    assert!(matches!(seen(&model), (2, _, true)));
}

#[test]
fn the_remote_works_through_a_qr_code() {
    let mut model = opened("step=3&present=1");
    model.update(Action::Dialog(DialogAction::Open(DialogKind::Share)));
    key(&mut model, Shortcut::Blank);
    key(&mut model, Shortcut::Step(Forward));
    assert!(model.is_showing_qr() && !model.is_blank);
    key(&mut model, Shortcut::Step(Forward));
    assert_eq!((model.is_showing_qr(), model.progress().now), (false, Some(3)));
}

#[test]
fn a_talk_comes_back_from_its_file_and_a_new_one_erases_nothing() {
    let mut model = Model::default();
    model.update(Action::Draft(DraftAction::Add));
    let (talk, file) = (drafted(&model), model.screens.learn.draft.file());
    draft(&mut model, DraftAction::New);
    assert!(drafted(&model).moments.is_empty() && model.shelf.talk.versions("").is_some());
    draft(&mut model, DraftAction::OpenFile(Some("{}".to_owned())));
    assert_eq!(model.screens.learn.draft.refusal, Some(TalkError::NoTalk));
    draft(&mut model, DraftAction::OpenFile(Some(file)));
    assert_eq!(drafted(&model), talk);
}

#[test]
fn undo_takes_back_one_field_and_a_range_ends_with_its_search() {
    let mut model = Model::default();
    model.update(Action::Draft(DraftAction::Add));
    for edit in [SlideEdit::Text("Mine".to_owned()), SlideEdit::Play(Pacing::Steps), SlideEdit::To(500)] {
        draft(&mut model, DraftAction::Edit(0, edit));
    }
    assert_eq!(drafted(&model).moments[0].span.unwrap().to, 76);
    draft(&mut model, DraftAction::Undo);
    draft(&mut model, DraftAction::Undo);
    let moment = &drafted(&model).moments[0];
    assert_eq!((moment.text.as_str(), moment.play), ("Mine", Pacing::Still));
}
