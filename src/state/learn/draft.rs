//! The talk that the user is putting together.

use serde::{Deserialize, Serialize};

use crate::search::StepUnit;
use crate::state::saved::Saved;
use crate::state::{Context, Settings, Speed, link};
use crate::teach::lesson::{Lesson, Pacing, Slide, Span};
use crate::teach::talk::{MOST_MOMENTS, TalkError, is_playable};

const MOST_UNDOS: usize = 100;
/// How far a moment that was collected at the start plays, until its author says otherwise.
const FIRST_STEPS: u64 = 10;

#[derive(Clone, Debug)]
pub enum DraftAction {
    /// Collects the moment on show.
    Add,
    /// Adds every moment of the open lesson or talk.
    CopyLesson,
    Rename(String),
    Edit(usize, SlideEdit),
    Swap(usize, usize),
    Remove(usize),
    Undo,
}

#[derive(Clone, Debug)]
pub enum SlideEdit {
    Title(String),
    Text(String),
    Answer(String),
    Play(Pacing),
    From(u64),
    To(u64),
    Unit(StepUnit),
    Speed(Speed),
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draft {
    pub talk: Lesson,
    /// Why the last change was not made.
    #[serde(skip)]
    pub refusal: Option<TalkError>,
    #[serde(skip)]
    earlier: Vec<Lesson>,
    /// What was edited last. Edits to one part in a row are undone together.
    #[serde(skip)]
    edited: Option<Part>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Name,
    Moment(usize),
}

impl Saved for Draft {
    const KEY: &str = "talk";
    const NAME: &str = "Your talk";

    fn is_sound(&self) -> bool {
        is_playable(&self.talk) && !self.talk.moments.iter().any(|slide| link::names_lesson(&slide.link))
    }
}

impl Draft {
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Adds the moments of `more`, whose title an unnamed draft takes.
    pub(in crate::state) fn append(&mut self, more: Lesson, context: &mut Context) {
        if self.talk.moments.len() + more.moments.len() > MOST_MOMENTS {
            self.refusal = Some(TalkError::TooManyMoments);
            return;
        }
        let talk = self.change(None);
        if talk.title.is_empty() {
            talk.title = more.title;
        }
        talk.moments.extend(more.moments);
        self.save(context);
    }

    pub(in crate::state) fn update(&mut self, action: DraftAction, context: &mut Context) {
        let count = self.talk.moments.len();
        match action {
            DraftAction::Rename(title) => self.change(Some(Part::Name)).title = title,
            DraftAction::Edit(index, edit) if index < count => {
                edit.apply(&mut self.change(Some(Part::Moment(index))).moments[index])
            }
            DraftAction::Swap(one, other) if one != other && one.max(other) < count => {
                self.change(None).moments.swap(one, other)
            }
            DraftAction::Remove(index) if index < count => drop(self.change(None).moments.remove(index)),
            DraftAction::Undo => {
                let Some(talk) = self.earlier.pop() else { return };
                (self.talk, self.edited, self.refusal) = (talk, None, None);
            }
            _ => return,
        }
        self.save(context);
    }

    /// Takes on what another tab has stored, so that neither tab writes over the other's moments.
    pub(in crate::state) fn adopt(&mut self, stored: &str) {
        if let Some(other) = Self::read(stored) {
            *self.change(None) = other.talk;
        }
    }

    /// The talk, for a change that can be undone.
    fn change(&mut self, part: Option<Part>) -> &mut Lesson {
        if part.is_none() || part != self.edited {
            if self.earlier.len() == MOST_UNDOS {
                self.earlier.remove(0);
            }
            self.earlier.push(self.talk.clone());
        }
        (self.edited, self.refusal) = (part, None);
        &mut self.talk
    }
}

impl SlideEdit {
    fn apply(self, moment: &mut Slide) {
        match self {
            Self::Title(title) => moment.title = title,
            Self::Text(text) => moment.text = text,
            Self::Answer(answer) => moment.answer = answer,
            Self::Play(play) => {
                moment.play = play;
                moment.span = moment.span.map(|span| match play {
                    Pacing::Ask => Span { from: span.to, ..span },
                    Pacing::Steps | Pacing::Run if span.to == 0 => Span { from: 0, to: FIRST_STEPS },
                    Pacing::Steps | Pacing::Run if span.from == span.to => Span { from: 0, ..span },
                    _ => span,
                });
            }
            Self::From(from) => moment.span = moment.span.map(|span| Span { from, to: span.to.max(from) }),
            Self::To(to) => moment.span = moment.span.map(|span| Span { from: span.from.min(to), to }),
            Self::Unit(unit) => change_link(moment, |settings| settings.unit = unit),
            Self::Speed(speed) => change_link(moment, |settings| settings.speed = speed),
        }
    }
}

fn change_link(moment: &mut Slide, change: impl FnOnce(&mut Settings)) {
    if let Ok(mut read) = link::read(&moment.link) {
        change(&mut read.link.settings);
        moment.link = read.link.to_string();
    }
}
