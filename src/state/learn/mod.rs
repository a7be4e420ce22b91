//! The Learn view: a list of lessons. An open lesson lies over whichever view its moment shows.

pub mod lesson;
mod options;
#[cfg(test)]
mod tests;

use lesson::{Answer, Lesson, LessonMoment, lessons};
pub use options::LearnOptions;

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
}

#[derive(Clone, PartialEq)]
pub struct OpenLesson {
    pub lesson: Shared<Lesson>,
    /// Its index into [`lessons`].
    source: usize,
    /// The moment on show, from 0.
    pub index: usize,
    pub attempt: Attempt,
}

impl Screen for Learn {
    fn follow(&mut self, _: &mut Context) {}
}

impl OpenLesson {
    pub fn named_by(options: &LearnOptions) -> Option<Self> {
        let source = options.lesson?;
        let (lesson, index) = (lessons()[source].1.clone().into(), usize::from(options.screen) - 1);
        Some(Self { lesson, source, index, attempt: Attempt::None })
    }

    pub fn options(&self) -> LearnOptions {
        LearnOptions { lesson: Some(self.source), screen: self.index as u16 + 1 }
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
        matches!(self.attempt, Attempt::None | Attempt::Wrong(_)).then_some(&question.answer)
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
