//! The talk that the user is putting together.

use std::mem::{Discriminant, discriminant};

use serde::{Deserialize, Serialize};

use crate::search::StepUnit;
use crate::state::StepRange;
use crate::state::kept::{Keepable, SavedTalk, Shelf};
use crate::state::{Context, Settings, Speed, link};
use crate::teach::lesson::{Lesson, Pacing, Slide};
use crate::teach::talk::{MOST_MOMENTS, TalkError};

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
    /// Starts an empty talk.
    New,
    /// The text of a talk's file, if the file is text.
    OpenFile(Option<String>),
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

#[derive(Clone, Default)]
pub struct Draft {
    pub talk: Lesson,
    /// Why the last change was not made.
    pub refusal: Option<TalkError>,

    earlier: Vec<Lesson>,
    /// What was edited last. Edits to one part in a row are undone together.
    edited: Option<Part>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Name,
    Moment(usize, Discriminant<SlideEdit>),
}

/// A talk as a file.
#[derive(Serialize, Deserialize)]
struct TalkFile {
    queenwalk_talk: u32,
    talk: Lesson,
}

const FILE_VERSION: u32 = 1;

fn read_file(text: &str) -> Result<Lesson, TalkError> {
    let file: TalkFile =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|_| TalkError::NoTalk)?;
    let saved = SavedTalk { talk: file.talk };
    if file.queenwalk_talk != FILE_VERSION {
        return Err(TalkError::LaterVersion);
    }
    if saved.is_sound() { Ok(saved.talk) } else { Err(TalkError::NoTalk) }
}

impl Draft {
    pub fn new(shelf: &Shelf) -> Self {
        Self { talk: stored(shelf), ..Self::default() }
    }

    pub fn file(&self) -> String {
        serde_json::to_string_pretty(&TalkFile { queenwalk_talk: FILE_VERSION, talk: self.talk.clone() })
            .expect("a talk is plain data")
    }

    fn save(&self, context: &mut Context) {
        if self.talk == Lesson::default() {
            context.shelf.talk.remove("");
        } else {
            context.shelf.talk.put(SavedTalk { talk: self.talk.clone() });
        }
    }

    /// The old talk is set aside, as Undo does not outlast a reload.
    fn replace(&mut self, talk: Lesson, context: &mut Context) {
        if talk != self.talk {
            context.shelf.talk.set_aside("");
            *self.change(None) = talk;
        }
    }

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

    /// `last_place` is where the search of an edited moment ends, if that is known.
    pub(in crate::state) fn update(
        &mut self,
        action: DraftAction,
        last_place: Option<u64>,
        context: &mut Context,
    ) {
        let count = self.talk.moments.len();
        match action {
            DraftAction::Rename(title) => self.change(Some(Part::Name)).title = title,
            DraftAction::Edit(index, edit) if index < count => {
                let moment = &mut self.change(Some(Part::Moment(index, discriminant(&edit)))).moments[index];
                edit.apply(moment);
                if let Some((span, last)) =
                    moment.span.as_mut().zip(last_place).filter(|(span, last)| span.to > *last)
                {
                    *span = StepRange { from: span.from.min(last), to: last };
                    self.refusal = Some(TalkError::PastTheEnd(last));
                }
            }
            DraftAction::Swap(one, other) if one != other && one.max(other) < count => {
                self.change(None).moments.swap(one, other)
            }
            DraftAction::Remove(index) if index < count => drop(self.change(None).moments.remove(index)),
            DraftAction::New => self.replace(Lesson::default(), context),
            DraftAction::OpenFile(text) => match read_file(&text.unwrap_or_default()) {
                Ok(talk) => self.replace(talk, context),
                Err(cause) => self.refusal = Some(cause),
            },
            DraftAction::Undo => {
                let Some(talk) = self.earlier.pop() else { return };
                (self.talk, self.edited, self.refusal) = (talk, None, None);
            }
            _ => return,
        }
        self.save(context);
    }

    /// Takes on the shelf's talk, which another tab may have changed.
    pub(in crate::state) fn take_up(&mut self, shelf: &Shelf) {
        let talk = stored(shelf);
        if talk != self.talk {
            *self.change(None) = talk;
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

fn stored(shelf: &Shelf) -> Lesson {
    shelf.talk.latest().map(|saved| saved.talk.clone()).unwrap_or_default()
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
                    Pacing::Ask => StepRange { from: span.to, ..span },
                    Pacing::Steps | Pacing::Run if span.to == 0 => StepRange { from: 0, to: FIRST_STEPS },
                    Pacing::Steps | Pacing::Run if span.from == span.to => StepRange { from: 0, ..span },
                    _ => span,
                });
            }
            Self::From(from) => moment.span.iter_mut().for_each(|span| span.set_from(from)),
            Self::To(to) => moment.span.iter_mut().for_each(|span| span.set_to(to)),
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
