//! Homework with no server: the teacher's link, each student's variant, and the marking of hand-ins.

mod marking;

#[cfg(test)]
mod tests;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use marking::{HandInProblem, MarkedHandIn, Marking, TooMuch, csv};

use super::draw::Review;
use crate::state::saved::Saved;
use crate::state::{Context, Screen};
use crate::teach::hand_in::{BadIdentifier, Identifier};
use crate::teach::variant::Assignment;

const MARKED_IN_A_FRAME: usize = 25;

#[derive(Clone, Debug)]
pub enum HomeworkAction {
    /// The teacher chooses the homework that their link sets.
    SetNumber(u32),
    SetSize(u8),
    /// A student has typed their identifier.
    Begin(String),
    /// The text with the hand-ins has changed.
    Paste(String),
}

/// The hand-ins that the teacher has pasted.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PastedLinks {
    pub text: Rc<String>,
}

impl Saved for PastedLinks {
    const KEY: &str = "marking";
    const NAME: &str = "The list of hand-ins";

    fn is_sound(&self) -> bool {
        self.text.len() <= marking::TEXT_LIMIT
    }
}

#[derive(Clone)]
pub struct Homework {
    pub plan: Assignment,
    pub pasted: PastedLinks,
    pub marking: Result<Marking, TooMuch>,
    pub bad_identifier: Option<BadIdentifier>,
    /// The attempt in the link that is open, if it is a hand-in.
    pub review: Option<Result<Review, HandInProblem>>,
}

impl Homework {
    pub fn new(pasted: PastedLinks) -> Self {
        let plan = Assignment { number: 1, n: *Assignment::SIZES.start() };
        Self { plan, marking: Marking::new(&pasted.text), pasted, bad_identifier: None, review: None }
    }

    pub fn update(&mut self, action: HomeworkAction, context: &mut Context) {
        match action {
            HomeworkAction::SetNumber(number) => self.plan.number = number,
            HomeworkAction::SetSize(n) => self.plan.n = n,
            HomeworkAction::Begin(typed) => {
                let student = Identifier::new(&typed);
                self.bad_identifier = student.as_ref().err().copied();
                if let (Some(assignment), Ok(student)) = (context.settings.assignment(), student) {
                    context.configure(|settings| *settings = settings.for_student(assignment, student));
                }
            }
            HomeworkAction::Paste(text) => {
                self.marking = Marking::new(&text);
                self.pasted.text = text.into();
                if self.pasted.is_sound() {
                    self.pasted.save(context);
                }
            }
        }
    }
}

impl Screen for Homework {
    fn on_settings(&mut self, context: &mut Context) {
        let settings = context.settings;
        let review = || marking::attempt(settings).map(|drawing| Review::new(drawing, settings));
        self.review = (!settings.homework.hand_in.is_empty()).then(review);
    }

    fn wants_frames(&self) -> bool {
        self.marking.as_ref().is_ok_and(|marking| marking.waiting() > 0)
    }

    fn tick(&mut self, _: f64, _: &mut Context) {
        if let Ok(marking) = &mut self.marking {
            marking.advance(MARKED_IN_A_FRAME);
        }
    }
}
