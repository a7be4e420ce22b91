//! What a link says of a homework: which one, whose variant, and the attempt.

use crate::state::{DrawOptions, Route, Settings};
use crate::teach::hand_in::{HandInCode, Identifier};
use crate::teach::variant::Assignment;
use crate::tree::drawing::DrawMove;

pub const MOST_NUMBER: u64 = 999_999;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HomeworkOptions {
    /// 0 is no homework.
    pub number: u32,
    pub student: Identifier,
    pub hand_in: HandInCode,
}

impl Settings {
    /// The homework that these settings are about, if it is one that can be set.
    pub fn assignment(&self) -> Option<Assignment> {
        let assignment = Assignment { number: self.homework.number, n: self.problem.n };
        (assignment.number > 0 && Assignment::SIZES.contains(&assignment.n)).then_some(assignment)
    }

    /// What the teacher's link opens. Only the look of the nodes carries over from these settings.
    pub fn for_class(&self, assignment: Assignment) -> Self {
        let mut settings = Self { route: Route::Homework, ..Self::default() };
        (settings.homework.number, settings.problem.n) = (assignment.number, assignment.n);
        settings.tree.style = self.tree.style;
        settings
    }

    /// The drawing test of one student's variant.
    pub fn for_student(&self, assignment: Assignment, student: Identifier) -> Self {
        let mut settings = self.for_class(assignment);
        settings.route = Route::OwnHomework;
        settings.draw = DrawOptions { is_test: true, names_attackers: false };
        settings.problem = assignment.variant(&student.seed());
        settings.homework.student = student;
        settings.display = self.display;
        settings
    }

    /// The link to hand in, from the settings of a student's drawing.
    pub fn for_hand_in(&self, moves: &[DrawMove]) -> Self {
        let mut settings = Self { route: Route::Homework, draw: DrawOptions::default(), ..self.clone() };
        settings.homework.hand_in = HandInCode::new(moves);
        settings
    }

    /// A drawing is a homework only under the terms that it is marked by.
    pub(super) fn settle_homework(&mut self) {
        if matches!(self.route, Route::Draw | Route::OwnHomework) {
            let is_homework = self.draw.is_test && self.tree.rejected && self.has_own_variant();
            self.route = if is_homework { Route::OwnHomework } else { Route::Draw };
        }
        if self.route != Route::Homework {
            self.homework.hand_in = HandInCode::default();
        }
    }

    pub fn has_own_variant(&self) -> bool {
        let student = self.homework.student.seed();
        !student.is_empty() && self.assignment().is_some_and(|set| set.variant(&student) == self.problem)
    }
}
