//! Homework with no server: the teacher's link, each student's variant, and the marking of hand-ins.

mod delivery;
mod marking;
pub mod sheets;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use marking::{HAND_INS_IN_A_FRAME, HandInProblem, MarkedHandIn, Marking, TooMuch};

use super::draw::Review;
use crate::state::kept::PastedLinks;
use crate::state::{Context, Screen};
use crate::teach::hand_in::{BadIdentifier, Identifier};
use crate::teach::variant::Assignment;

const FIRST_PLAN: Assignment = Assignment { number: 1, n: *Assignment::SIZES.start() };

#[derive(Clone, Debug)]
pub enum HomeworkAction {
    /// The teacher chooses the homework that their link sets.
    SetNumber(u32),
    SetSize(u8),
    /// A student has typed their identifier.
    Begin(String),
    /// The text with the hand-ins has changed.
    Paste(String),
    /// Leaves no hand-in in the browser's storage.
    Clear,
    UndoClear,
}

#[derive(Clone)]
pub struct Homework {
    pub plan: Assignment,
    pub pasted: Rc<String>,
    /// What Clear removed. It lasts only while the desk is on show, as the machine may be shared.
    pub cleared: Option<Rc<String>>,
    pub marking: Result<Marking, TooMuch>,
    pub bad_identifier: Option<BadIdentifier>,
    /// The attempt in the link that is open, if it is a hand-in.
    pub review: Option<Result<Review, HandInProblem>>,
    /// What the shelf held when this screen last read or wrote it.
    seen: Option<PastedLinks>,
}

impl Default for Homework {
    fn default() -> Self {
        let (pasted, cleared, bad_identifier, review, seen) = Default::default();
        Self {
            plan: FIRST_PLAN,
            pasted,
            cleared,
            marking: Ok(Marking::default()),
            bad_identifier,
            review,
            seen,
        }
    }
}

impl Homework {
    pub fn update(&mut self, action: HomeworkAction, context: &mut Context) {
        match action {
            HomeworkAction::SetNumber(number) => {
                context.shelf.assignment.put(Assignment { number, ..self.plan })
            }
            HomeworkAction::SetSize(n) => context.shelf.assignment.put(Assignment { n, ..self.plan }),
            HomeworkAction::Begin(typed) => {
                let student = Identifier::composed(&typed);
                self.bad_identifier = student.as_ref().err().copied();
                if let (Some(assignment), Ok(student)) = (context.settings.assignment(), student) {
                    context.configure(|settings| *settings = settings.for_student(assignment, student));
                }
            }
            HomeworkAction::Paste(text) => self.paste(text.into(), context),
            HomeworkAction::Clear => {
                let cleared =
                    Some(self.pasted.clone()).filter(|text| !text.is_empty()).or(self.cleared.take());
                self.paste(Rc::default(), context);
                context.shelf.hand_ins.erase();
                self.cleared = cleared;
            }
            HomeworkAction::UndoClear => {
                if let Some(text) = self.cleared.take() {
                    self.paste(text, context);
                }
            }
        }
        self.on_stored(context);
    }

    /// A text that is past a limit leaves the one that was kept before.
    fn paste(&mut self, text: Rc<String>, context: &mut Context) {
        self.show(text);
        if self.pasted.is_empty() {
            context.shelf.hand_ins.remove("");
        } else if self.marking.is_ok() {
            context.shelf.hand_ins.put(PastedLinks { text: self.pasted.clone() });
        }
        self.seen = context.shelf.hand_ins.latest().cloned();
    }

    fn show(&mut self, text: Rc<String>) {
        (self.marking, self.pasted, self.cleared) = (Marking::new(&text), text, None);
    }
}

impl Screen for Homework {
    fn on_settings(&mut self, context: &mut Context) {
        let settings = context.settings;
        let review = || marking::attempt(settings).map(|drawing| Review::new(drawing, settings));
        self.review = (!settings.homework.hand_in.is_empty()).then(review);
        // New settings draw the table again, so it grows again.
        if let Ok(marking) = &mut self.marking {
            marking.listed = marking.listed.min(HAND_INS_IN_A_FRAME);
        }
        self.on_stored(context);
    }

    fn on_stored(&mut self, Context { shelf, .. }: &mut Context) {
        self.plan = shelf.assignment.latest().copied().unwrap_or(FIRST_PLAN);
        if shelf.hand_ins.latest() != self.seen.as_ref() {
            self.seen = shelf.hand_ins.latest().cloned();
            self.show(self.seen.clone().unwrap_or_default().text);
        }
    }

    fn leave(&mut self) {
        self.cleared = None;
    }

    fn wants_frames(&self) -> bool {
        self.marking.as_ref().is_ok_and(|marking| !marking.is_complete())
    }

    fn tick(&mut self, _: f64, _: &mut Context) {
        if let Ok(marking) = &mut self.marking {
            marking.advance();
        }
    }
}
