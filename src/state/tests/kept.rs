//! Nothing that the user made is lost, and the page says only what is true.

use std::collections::HashMap;

use super::{STEP, after, reply_to, square};
use crate::queens::narration::describe;
use crate::queens::target::Target;
use crate::search::{Direction, Goal};
use crate::state::learn::LearnAction;
use crate::state::solutions::GalleryAction;
use crate::state::try_it::homework::HomeworkAction;
use crate::state::try_it::{BoardEdit, CheckAction, Guess, HandAction};
use crate::state::{Action, Effect, Model, Move, Notice, Route, Settings};

pub type BrowserStorage = HashMap<String, String>;

/// Takes an action, and carries out its effects as the page's store does.
pub fn apply(model: &mut Model, storage: &mut BrowserStorage, action: Action) {
    for effect in model.update(action) {
        let (key, value) = match effect {
            Effect::Keep(write) if storage.get(&write.key).map(String::as_str) != write.seen.as_deref() => {
                let stored = storage.get(&write.key).cloned();
                apply(model, storage, Action::StoredElsewhere(write.key, stored));
                continue;
            }
            Effect::Keep(write) => {
                model.update(Action::Stored(write.key.clone(), true));
                (write.key, write.value.as_deref().map(str::to_owned))
            }
            Effect::Store { key, value } => (key, value),
            Effect::Download { .. } | Effect::RunProgram(_) => continue,
        };
        storage.remove(&key);
        storage.extend(value.map(|value| (key, value)));
    }
}

/// A page, and the browser's storage.
#[derive(Default)]
pub struct Visit {
    pub model: Model,
    storage: BrowserStorage,
    /// Whether workers answer at once.
    pub is_answering: bool,
}

impl Visit {
    pub fn at(link: &str) -> Self {
        let mut visit = Self { is_answering: true, ..Self::default() };
        visit.open_anew(link);
        visit
    }

    pub fn act(&mut self, action: Action) -> &mut Self {
        apply(&mut self.model, &mut self.storage, action);
        while let Some(job) = self.model.jobs().into_iter().next().filter(|_| self.is_answering) {
            apply(&mut self.model, &mut self.storage, reply_to(job));
        }
        self
    }

    pub fn set(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        self.act(self.model.changed(change))
    }

    pub fn open_anew(&mut self, link: &str) -> &mut Self {
        self.model = Model::new(self.model.device, &|key| self.storage.get(key).cloned());
        self.act(Action::OpenAddress(link.to_owned()))
    }

    pub fn reload(&mut self) -> &mut Self {
        self.open_anew(&self.model.link().to_string())
    }

    pub fn go_to(&mut self, route: Route) -> &mut Self {
        self.act(Action::Go(route))
    }

    fn edit(&mut self, edit: BoardEdit) -> &mut Self {
        self.act(Action::Hand(HandAction::Edit(edit)))
    }

    fn hand_boards(&self) -> usize {
        self.model.screens.hand.tree_view.tree().unwrap().nodes.len()
    }

    fn score(&self) -> (u64, u64) {
        (self.model.screens.practice.score.right, self.model.screens.practice.score.answered)
    }
}

fn by_hand() -> Visit {
    let mut visit = Visit::at("view=try&n=6");
    visit.edit(BoardEdit::Queen(square(1, 2))).edit(BoardEdit::Queen(square(2, 6)));
    visit
}

#[test]
fn the_board_by_hand_survives_with_its_tree_and_its_history() {
    let detours: [fn(&mut Visit) -> &mut Visit; 5] = [
        Visit::reload,
        |visit| visit.open_anew("").go_to(Route::Hand),
        |visit| visit.act(Action::OpenAddress("n=8&step=9".to_owned())).go_to(Route::Hand),
        |visit| visit.go_to(Route::Search).set(|to| to.problem.n = 1).go_to(Route::Hand),
        |visit| visit.set(|to| to.problem.n = 1).set(|to| to.problem.n = 6),
    ];
    for (index, detour) in detours.into_iter().enumerate() {
        let mut visit = by_hand();
        detour(&mut visit);
        assert_eq!(
            (visit.model.link().to_string().as_str(), visit.hand_boards()),
            ("view=try&n=6&queens=1-2,2-6", 3),
            "{index}"
        );
        visit.edit(BoardEdit::Undo).edit(BoardEdit::Undo).edit(BoardEdit::Undo);
        assert_eq!(
            (visit.model.link().to_string().as_str(), visit.hand_boards()),
            ("view=try&n=6", 3),
            "{index}"
        );
    }
}

#[test]
fn dragging_the_first_queen_adds_only_the_board_that_stands() {
    let mut visit = by_hand();
    visit.edit(BoardEdit::Drag(square(1, 2), square(1, 3)));
    let tree = visit.model.screens.hand.tree_view.tree().unwrap();
    assert_eq!(
        (
            tree.nodes.len(),
            tree.vocabulary().name(tree.nodes[tree.current.unwrap()].label),
            tree.nodes[tree.current.unwrap()].depth()
        ),
        (4, "Q1 on (1, 3)".to_owned(), 1)
    );
}

#[test]
fn the_search_is_where_it_was_after_an_exercise() {
    let mut visit = by_hand();
    visit.act(Action::OpenAddress("n=8&step=500".to_owned())).go_to(Route::Hand).go_to(Route::Practise);
    assert_eq!(visit.model.link().to_string(), "view=try&task=practise&goal=first");
    visit.go_to(Route::Search);
    assert!(visit.model.link().to_string().ends_with("n=8&step=500"));
}

#[test]
fn the_practice_score_survives_and_a_reload_does_not_undo_a_wrong_guess() {
    let mut visit = Visit::at("step=end");
    visit.go_to(Route::Practise).act(Action::Guess(Guess::Square(square(1, 1))));
    visit.act(Action::Guess(Guess::Backtrack)).reload().act(Action::Guess(Guess::Square(square(2, 3))));
    assert_eq!(visit.score(), (1, 2));
    visit.open_anew("n=9").go_to(Route::Practise);
    assert_eq!(
        (visit.score(), visit.model.link().to_string().as_str()),
        ((1, 2), "view=try&task=practise&goal=first&step=4")
    );
    visit.open_anew("view=try&task=practise&goal=first");
    assert_eq!((visit.score(), visit.model.progress().now), ((0, 0), Some(0)));
    assert_eq!(visit.act(Action::Guess(Guess::Resume)).score(), (1, 2));
}

#[test]
fn the_checker_s_text_survives_and_clear_can_be_undone() {
    let replace = |text: &str| Action::Check(CheckAction::Replace(Ok(text.to_owned())));
    let mut visit = Visit::at("view=try&task=check");
    visit
        .act(replace("2 4 1 3"))
        .act(replace(""))
        .act(replace(""))
        .act(Action::Check(CheckAction::Undo))
        .reload();
    assert_eq!(visit.model.screens.checker.findings().unwrap().boards.len(), 1);
    visit.is_answering = false;
    assert!(visit.act(replace(&"2 4 1 3\n".repeat(150_000))).model.screens.checker.is_too_long_to_keep());
    assert_eq!(*visit.reload().model.screens.checker.text, "2 4 1 3");
}

#[test]
fn the_chosen_solution_survives() {
    let mut visit = Visit::at("view=solutions&n=8");
    visit.act(Action::Gallery(GalleryAction::Pick(40))).act(Action::Gallery(GalleryAction::ShowInSearch));
    visit.reload().go_to(Route::Solutions);
    assert_eq!(visit.model.settings.solution, 41);
}

#[test]
fn damaged_or_refused_storage_is_reported() {
    for damaged in ["{", r#"{"n":4,"boards":{"4":{"history":[],"now":3,"moves":{"boards":[]}}}}"#] {
        let mut visit = Visit::default();
        visit.storage.insert("hand".to_owned(), damaged.to_owned());
        assert!(visit.open_anew("view=try").model.notices[0].text.contains("damaged"));
    }
    let mut visit = Visit::default();
    visit.storage.insert("count.18".to_owned(), "1 2 3".to_owned());
    assert!(visit.open_anew("").model.notices[0].text.contains("damaged"));
    let mut visit = by_hand();
    visit.act(Action::Stored("hand".to_owned(), false));
    assert_eq!(visit.model.notices[0].topic, Notice::STORAGE);
}

#[test]
fn another_goal_keeps_the_moment_where_it_exists() {
    for (link, step) in [("step=12", 12), ("step=50", 30)] {
        assert_eq!(Visit::at(link).set(|to| to.problem.goal = Goal::First).model.progress().now, Some(step));
    }
}

#[test]
fn notices_go_with_their_subject() {
    let topics = |visit: &Visit| visit.model.notices.iter().map(|notice| notice.topic).collect::<Vec<_>>();
    let mut visit = Visit::at("n=99");
    visit.act(Action::Notify(Notice::new(Notice::EXAMPLE, "Look."))).act(Action::Move(STEP));
    assert_eq!(topics(&visit), [Notice::EXAMPLE]);
    assert_eq!(topics(visit.set(|to| to.route = Route::Hand)), [""; 0]);
}

#[test]
fn a_solution_after_a_jump_is_not_called_the_first() {
    let model = after("n=20&goal=first&at=9-1", &[Move::To(Target::End)]);
    assert!(describe(&model.snapshot(), model.settings.naming()).to_string().starts_with("A solution"));
}

#[test]
fn the_fine_grain_ends_when_the_code_is_closed() {
    let mut visit = Visit::at("code=1&fine=1&step=4");
    visit.set(|to| to.code.is_shown = false).act(Action::Move(STEP));
    assert_eq!(visit.model.progress().now, Some(5));
}

#[test]
fn a_lesson_keeps_its_place_and_that_it_was_finished() {
    let mut visit = Visit::at("view=learn&lesson=cost&screen=6");
    for direction in [Direction::Forward, Direction::Back] {
        visit.act(Action::Learn(LearnAction::Turn(direction)));
    }
    let place = visit.open_anew("").model.shelf.lessons.get("cost").unwrap();
    assert_eq!((place.screen, place.is_finished), (6, true));
}

#[test]
fn the_teacher_s_homework_is_kept_and_the_hand_ins_can_be_cleared() {
    let mut visit = Visit::at("view=try&task=homework");
    for action in
        [HomeworkAction::SetNumber(7), HomeworkAction::Paste("s1".to_owned()), HomeworkAction::Clear]
    {
        visit.act(Action::Homework(action));
    }
    assert_eq!(visit.storage.keys().collect::<Vec<_>>(), ["homework"]);
    let desk = &visit.act(Action::Homework(HomeworkAction::UndoClear)).reload().model.screens.homework;
    assert_eq!((desk.plan.number, desk.pasted.as_str()), (7, "s1"));
}
