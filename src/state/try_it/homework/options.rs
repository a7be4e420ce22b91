//! What a link says of a homework: which one, whose variant, and the attempt.

use crate::solvers::drawing::{self, DrawMove};
use crate::solvers::variant::{Assignment, fnv1a};
use crate::state::link::field::{Allowed, Field, Whole};
use crate::state::try_it::DrawOptions;
use crate::state::{Settings, TryTab, View};

pub const MOST_NUMBER: u64 = 999_999;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HomeworkOptions {
    /// 0 is no homework.
    pub number: u32,
    pub student: Identifier,
    pub hand_in: HandInCode,
}

/// A student's identifier as it was typed, without spare spaces. It is empty until one has been given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Identifier(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadIdentifier {
    #[error("Type the identifier that your teacher knows you by.")]
    Empty,
    #[error("An identifier may have {} characters at most.", Identifier::LONGEST)]
    TooLong,
}

/// The moves of an attempt and a checksum, so that a link that was cut short is not taken for a poor attempt.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HandInCode(String);

impl HomeworkOptions {
    pub(in crate::state) fn visit(&mut self, each: &mut dyn FnMut(&'static str, &mut dyn Field)) {
        each("homework", &mut Whole(&mut self.number, 0..=MOST_NUMBER));
        each("student", &mut self.student);
        each("handin", &mut self.hand_in);
    }
}

impl Identifier {
    const LONGEST: usize = 64;

    pub fn new(typed: &str) -> Result<Self, BadIdentifier> {
        let text = typed.split_whitespace().collect::<Vec<_>>().join(" ");
        match text.chars().count() {
            0 => Err(BadIdentifier::Empty),
            1..=Self::LONGEST => Ok(Self(text)),
            _ => Err(BadIdentifier::TooLong),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// What tells students apart. Letter case does not.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

/// UTF-8 in hexadecimal, as the values in a link lose their case and their spaces.
impl Field for Identifier {
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        let typed = hex::decode(text).ok().and_then(|bytes| String::from_utf8(bytes).ok());
        *self = typed.and_then(|typed| Self::new(&typed).ok()).ok_or(Allowed::Code)?;
        Ok(())
    }

    fn write(&self) -> String {
        hex::encode(&self.0)
    }
}

impl HandInCode {
    pub fn new(moves: &[DrawMove]) -> Self {
        Self::seal(&drawing::encode(moves))
    }

    fn seal(code: &str) -> Self {
        Self(format!("{code}-{:06x}", fnv1a(code) >> 40))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `None` if the code is damaged.
    pub fn moves(&self) -> Option<Vec<DrawMove>> {
        let (code, _) = self.0.split_once('-')?;
        drawing::decode(code).ok().filter(|_| Self::seal(code) == *self)
    }
}

impl Field for HandInCode {
    /// Whatever follows the code, such as the next cell of a spreadsheet's row, is left out.
    fn read(&mut self, text: &str) -> Result<(), Allowed> {
        self.0 = text.chars().take_while(|&sign| sign.is_ascii_alphanumeric() || sign == '-').collect();
        Ok(())
    }

    fn write(&self) -> String {
        self.0.clone()
    }
}

impl Settings {
    /// The homework that these settings are about, if it is one that can be set.
    pub fn assignment(&self) -> Option<Assignment> {
        let assignment = Assignment { number: self.homework.number, n: self.problem.n };
        (assignment.number > 0 && Assignment::SIZES.contains(&assignment.n)).then_some(assignment)
    }

    /// What the teacher's link opens. Only the look of the nodes carries over from these settings.
    pub fn for_class(&self, assignment: Assignment) -> Self {
        let mut settings = Self { view: View::Try, try_tab: TryTab::Homework, ..Self::default() };
        (settings.homework.number, settings.problem.n) = (assignment.number, assignment.n);
        settings.tree.style = self.tree.style;
        settings
    }

    /// The drawing test of one student's variant.
    pub fn for_student(&self, assignment: Assignment, student: Identifier) -> Self {
        let mut settings = self.for_class(assignment);
        settings.try_tab = TryTab::Draw;
        settings.draw = DrawOptions { is_test: true };
        settings.problem = assignment.variant(&student.key());
        settings.homework.student = student;
        settings.display = self.display;
        settings
    }

    /// The link to hand in, from the settings of a student's drawing.
    pub fn for_hand_in(&self, moves: &[DrawMove]) -> Self {
        let mut settings = Self { try_tab: TryTab::Homework, draw: DrawOptions::default(), ..self.clone() };
        settings.homework.hand_in = HandInCode::new(moves);
        settings
    }

    /// Whether a student is drawing their variant, under the terms that it is marked by.
    pub fn is_doing_homework(&self) -> bool {
        let is_drawing = self.exercise() == Some(TryTab::Draw) && self.draw.is_test && self.tree.rejected;
        is_drawing && self.has_own_variant()
    }

    pub fn has_own_variant(&self) -> bool {
        let student = self.homework.student.key();
        !student.is_empty() && self.assignment().is_some_and(|set| set.variant(&student) == self.problem)
    }
}
