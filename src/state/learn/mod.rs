//! The Learn view: a list of lessons. An open lesson lies over whichever view its moment shows.

mod draft;
pub mod lesson;
#[cfg(test)]
mod local_tests;
mod options;
mod talk;
#[cfg(test)]
mod talk_tests;
#[cfg(test)]
mod tests;

pub use draft::{Draft, DraftAction, Edit};
use lesson::{Answer, LECTURE, Lesson, LessonMoment};
pub use options::LearnOptions;
pub use talk::Talk;

use crate::board::Square;
use crate::figure::scene::highlight::{Highlight, NodeName, SquareName};
use crate::search::{Direction, Path};
use crate::state::{Context, Screen, Shared};

#[derive(Clone, Copy, Debug)]
pub enum LearnAction {
    Turn(Direction),
    Pick(Pick),
    /// Shows the question's answer.
    Reveal,
}

/// What the student points at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Square(Square),
    Node(Path),
}

/// How far the student is with a moment's question.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attempt {
    None,
    Wrong(Pick),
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
    pub attempt: Attempt,
}

impl Screen for Learn {
    fn follow(&mut self, _: &mut Context) {}
}

impl OpenLesson {
    pub fn named_by(options: &LearnOptions) -> Option<Self> {
        let (lesson, index) = (options.named()?.clone().into(), usize::from(options.screen) - 1);
        Some(Self { lesson, source: options.clone().into(), index, attempt: Attempt::None })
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

    pub fn is_revealed(&self) -> bool {
        matches!(self.attempt, Attempt::Right | Attempt::Revealed)
    }

    pub fn moment(&self) -> &LessonMoment {
        &self.lesson.moments[self.index]
    }

    /// The lesson at the next or the previous moment, if there is one.
    pub fn turned(&self, direction: Direction) -> Option<Self> {
        let index = match direction {
            Direction::Forward => Some(self.index + 1).filter(|&next| next < self.lesson.moments.len()),
            Direction::Back => self.index.checked_sub(1),
        }?;
        Some(Self { index, attempt: Attempt::None, ..self.clone() })
    }

    /// The answer that the student has yet to find.
    pub fn awaited(&self) -> Option<&Answer> {
        let question = self.moment().question.as_ref()?;
        (!self.is_revealed()).then_some(&question.answer)
    }

    pub fn pick(&mut self, pick: Pick) {
        let is_right = match (self.awaited(), pick) {
            (Some(Answer::Squares(squares)), Pick::Square(square)) => squares.contains(&SquareName(square)),
            (Some(Answer::Nodes(nodes)), Pick::Node(path)) => nodes.contains(&NodeName(path)),
            _ => return,
        };
        self.attempt = if is_right { Attempt::Right } else { Attempt::Wrong(pick) };
    }

    pub fn reveal(&mut self) {
        if self.awaited().is_some() {
            self.attempt = Attempt::Revealed;
        }
    }

    /// The answer once it is known, or else the last wrong pick.
    pub fn verdict(&self) -> Highlight {
        let answer = self.moment().question.as_ref().map(|question| &question.answer);
        let (squares, nodes) = match (self.attempt, answer) {
            (Attempt::None, _) | (_, None) => (Vec::new(), Vec::new()),
            (Attempt::Wrong(Pick::Square(square)), _) => (vec![SquareName(square)], Vec::new()),
            (Attempt::Wrong(Pick::Node(path)), _) => (Vec::new(), vec![NodeName(path)]),
            (_, Some(Answer::Squares(squares))) => (squares.clone(), Vec::new()),
            (_, Some(Answer::Nodes(nodes))) => (Vec::new(), nodes.clone()),
        };
        Highlight { squares, nodes, ..Highlight::default() }
    }
}
