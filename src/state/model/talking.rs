//! Giving a talk with two keys, and collecting its moments.

use super::Model;
use crate::choice::Choice;
use crate::prose::pluralize;
use crate::search::Direction;
use crate::state::Route;
use crate::state::dialogs::{Dialog, DialogAction, DialogKind};
use crate::state::learn::{DraftAction, QuestionState, SlideEdit};
use crate::state::{Context, DisplayMode, Link, Move, Settings, StepRange};
use crate::teach::lesson::{Lesson, Pacing, Slide};

/// What one press does within a moment.
#[derive(Clone, Copy)]
enum Beat {
    Reveal,
    Conceal,
    Step,
    Run,
    Jump(u64),
}

/// Where a moment's search ends, if that is known without a worker.
fn last_place_of(slide: &Slide) -> Option<u64> {
    let mut model = Model::default();
    model.show(Link::written(&slide.link));
    model.playback().progress().last
}

impl Model {
    /// Whether the open lesson has anything left to show in this direction.
    pub fn can_turn(&self, direction: Direction) -> bool {
        self.beat(direction).is_some() || self.lesson().is_some_and(|open| open.turned(direction).is_some())
    }

    /// Whether the Share dialog is up for a room to scan. The remote's keys work through it.
    pub fn is_showing_qr(&self) -> bool {
        self.settings.display.is_presenting && matches!(self.dialogs.open, Some(Dialog::Share(_)))
    }

    fn beat(&self, direction: Direction) -> Option<Beat> {
        let open = self.lesson().filter(|open| open.is_talk() || self.settings.display.is_presenting)?;
        let (moment, progress) = (open.moment(), self.progress());
        match (direction, open.is_revealed()) {
            (Direction::Forward, false) if moment.asks() => return Some(Beat::Reveal),
            (Direction::Back, true) if moment.asks() => return Some(Beat::Conceal),
            _ => {}
        }
        let span = moment.played_span().filter(|_| self.has_transport())?;
        let has_room = match direction {
            Direction::Forward => !progress.is_done,
            Direction::Back => progress.now > Some(span.from),
        };
        match (moment.play, direction) {
            _ if !has_room => None,
            (Pacing::Steps, _) => Some(Beat::Step),
            (Pacing::Run, Direction::Forward) if self.is_running() => Some(Beat::Jump(span.to)),
            (Pacing::Run, Direction::Forward) => Some(Beat::Run),
            (Pacing::Run, Direction::Back) => Some(Beat::Jump(span.from)),
            _ => None,
        }
    }

    /// Goes on within the moment, or else to its neighbour. Going back arrives at that one's end.
    pub(super) fn turn(&mut self, direction: Direction) {
        match self.beat(direction) {
            Some(Beat::Reveal) => self.set_revealed(true),
            Some(Beat::Conceal) => self.set_revealed(false),
            Some(Beat::Step) => self.move_by_user(Move::Once(direction)),
            Some(Beat::Run) => self.start_run(),
            Some(Beat::Jump(place)) => self.jump(place),
            None => {
                self.is_blank = false;
                let Some(turned) = self.lesson().and_then(|open| open.turned(direction)) else { return };
                let is_paced = turned.is_talk() || self.settings.display.is_presenting;
                turned.keep_place(&mut self.shelf);
                self.show_lesson(turned, self.settings.display);
                if is_paced && direction == Direction::Back {
                    self.set_revealed(true);
                }
            }
        }
    }

    /// Shows the moment as it ends, with its answer, or as it begins.
    fn set_revealed(&mut self, is_revealed: bool) {
        let Some(open) = &mut self.screens.learn.open else { return };
        open.attempt = if is_revealed { QuestionState::Revealed } else { QuestionState::None };
        self.is_blank = false;
        if let Some(span) = open.moment().played_span() {
            self.jump(if is_revealed { span.to } else { span.from });
        }
    }

    fn jump(&mut self, place: u64) {
        self.move_by_user(Move::To(self.playback().target_at(place)));
    }

    pub(super) fn update_draft(&mut self, action: DraftAction) {
        let more = match action {
            DraftAction::Add => Some(Lesson { moments: vec![self.collected()], ..Lesson::default() }),
            DraftAction::CopyLesson => self.lesson().map(|open| (*open.lesson).clone()),
            _ => None,
        };
        let last_place = match &action {
            DraftAction::Edit(index, SlideEdit::From(_) | SlideEdit::To(_) | SlideEdit::Play(_)) => {
                self.screens.learn.draft.talk.moments.get(*index).and_then(last_place_of)
            }
            _ => None,
        };
        let context = &mut context!(self);
        let draft = &mut self.screens.learn.draft;
        let Some(more) = more else { return draft.update(action, last_place, context) };
        draft.append(more, context);
        self.update_dialog(DialogAction::Open(DialogKind::Talk));
    }

    /// What is on show, as a still. In a lesson that is the screen's picture, and not the lesson.
    fn collected(&self) -> Slide {
        let settings =
            Settings { display: DisplayMode::default(), range: StepRange::ALL, ..(*self.settings).clone() };
        let now = self.progress().now.filter(|&now| self.has_transport() && now <= StepRange::LAST_STEP);
        Slide {
            link: Link { settings, ..self.screen_link() }.to_string(),
            title: match self.settings.route {
                _ if !self.settings.is_about_queens() => self.settings.instance.kind.title().to_owned(),
                Route::Search => pluralize(self.settings.problem.n.into(), "queen"),
                route => route.title().to_owned(),
            },
            has_transport: true,
            span: now.map(|to| StepRange { from: 0, to }),
            ..Slide::default()
        }
    }
}
