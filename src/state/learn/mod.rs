//! The Learn view: a list of lessons. An open lesson lies over whichever view its moment shows.

mod draft;

#[cfg(test)]
mod local_tests;

#[cfg(test)]
mod talk_tests;
#[cfg(test)]
mod tests;

use super::LearnOptions;
use super::kept::{LessonPlace, Shelf};
use crate::board::Square;
use crate::search::Direction;
use crate::state::{Context, Purpose, Screen, Shared};
use crate::teach::highlight::{Highlight, NodeName, SquareName};
use crate::teach::lesson::{Answer, EXAM, LECTURE, Lesson, Slide, built_in};
use crate::tree::Path;
pub use draft::{Draft, DraftAction, SlideEdit};

#[derive(Clone, Copy, Debug)]
pub enum LearnAction {
    Turn(Direction),
    Pick(Clicked),
    /// Shows the question's answer.
    Reveal,
}

/// What the student points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clicked {
    Square(Square),
    Node(Path),
    /// A number that was typed, or that of an option.
    Number(u64),
}

/// How far the student is with a moment's question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum QuestionState {
    None,
    Wrong(Clicked),
    Right,
    Revealed,
}

#[derive(Clone, Default)]
pub struct Learn {
    pub open: Option<OpenLesson>,
    pub draft: Shared<Draft>,
}

#[derive(Clone, PartialEq)]
pub struct OpenLesson {
    pub lesson: Shared<Lesson>,
    /// How a link names it.
    source: Shared<LearnOptions>,
    /// The moment on show, from 0.
    pub index: usize,
    pub attempt: QuestionState,
}

impl Screen for Learn {
    fn on_settings(&mut self, _: &mut Context) {}
}

impl OpenLesson {
    pub fn named_by(options: &LearnOptions) -> Option<Self> {
        let (lesson, index) = (options.named()?.clone().into(), usize::from(options.screen) - 1);
        Some(Self { lesson, source: options.clone().into(), index, attempt: QuestionState::None })
    }

    pub fn options(&self) -> LearnOptions {
        LearnOptions { screen: self.index as u16 + 1, ..(*self.source).clone() }
    }

    /// Whether its words came in the link, and so are not the page's own.
    pub fn is_from_link(&self) -> bool {
        self.source.talk.is_some()
    }

    pub fn is_talk(&self) -> bool {
        self.is_from_link() || self.source.lesson == Some(LECTURE)
    }

    pub fn purpose(&self) -> Purpose {
        match self.source.lesson {
            Some(EXAM) => Purpose::Practise,
            Some(LECTURE) => Purpose::Teach,
            _ => Purpose::Learn,
        }
    }

    pub fn is_revealed(&self) -> bool {
        matches!(self.attempt, QuestionState::Right | QuestionState::Revealed)
    }

    pub fn is_asking(&self) -> bool {
        self.moment().asks() && !self.is_revealed()
    }

    pub fn keep_place(&self, shelf: &mut Shelf) {
        let Some(lesson) = self.source.lesson.filter(|_| !self.is_talk()).map(|index| built_in()[index].0)
        else {
            return;
        };
        let was_finished = shelf.lessons.get(lesson).is_some_and(|place| place.is_finished);
        let is_finished = was_finished || self.turned(Direction::Forward).is_none();
        shelf.lessons.put(LessonPlace {
            lesson: lesson.to_owned(),
            screen: self.options().screen,
            is_finished,
        });
    }

    pub fn moment(&self) -> &Slide {
        &self.lesson.moments[self.index]
    }

    /// The lesson at the next or the previous moment, if there is one.
    pub fn turned(&self, direction: Direction) -> Option<Self> {
        let index = match direction {
            Direction::Forward => Some(self.index + 1).filter(|&next| next < self.lesson.moments.len()),
            Direction::Back => self.index.checked_sub(1),
        }?;
        Some(Self { index, attempt: QuestionState::None, ..self.clone() })
    }

    /// The answer that the student has yet to find.
    pub fn awaited(&self) -> Option<&Answer> {
        let question = self.moment().question.as_ref()?;
        (!self.is_revealed()).then_some(&question.answer)
    }

    pub fn pick(&mut self, pick: Clicked) {
        let is_right = match (self.awaited(), pick) {
            (Some(Answer::Squares(squares)), Clicked::Square(square)) => {
                squares.contains(&SquareName(square))
            }
            (Some(Answer::Nodes(nodes)), Clicked::Node(path)) => nodes.contains(&NodeName(path)),
            (Some(Answer::Number(right) | Answer::Choice { right, .. }), Clicked::Number(given)) => {
                given == *right
            }
            _ => return,
        };
        self.attempt = if is_right { QuestionState::Right } else { QuestionState::Wrong(pick) };
    }

    pub fn reveal(&mut self) {
        if self.awaited().is_some() {
            self.attempt = QuestionState::Revealed;
        }
    }

    /// The answer once it is known, or else the last wrong pick.
    pub fn verdict(&self) -> Highlight {
        let answer = self.moment().question.as_ref().map(|question| &question.answer);
        let (squares, nodes) = match (self.attempt, answer) {
            (QuestionState::None, _) | (_, None) => (Vec::new(), Vec::new()),
            (QuestionState::Wrong(Clicked::Square(square)), _) => (vec![SquareName(square)], Vec::new()),
            (QuestionState::Wrong(Clicked::Node(path)), _) => (Vec::new(), vec![NodeName(path)]),
            (_, Some(Answer::Squares(squares))) => (squares.clone(), Vec::new()),
            (_, Some(Answer::Nodes(nodes))) => (Vec::new(), nodes.clone()),
            _ => (Vec::new(), Vec::new()),
        };
        Highlight { squares, nodes, ..Highlight::default() }
    }
}
