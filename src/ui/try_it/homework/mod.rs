//! Homework: the teacher's desk, and what a student sees before and after drawing.

mod student;
mod teacher;

use yew::prelude::*;

pub use student::{hand_in_bar, student_fields};

use crate::state::Model;
use crate::ui::Page;
use crate::ui::widgets::CopyButton;
use crate::ui::widgets::selectable;

const COURSEWORK: &str =
    "This is coursework and not an exam: a student sees the model tree after finishing, and can try again.";

pub fn homework(page: &Page, model: &Model) -> Html {
    let homework = &model.screens.homework;
    match &homework.review {
        Some(review) => student::replay(page, review),
        None if page.settings.assignment().is_some() => student::welcome(page, homework.bad_identifier),
        None => teacher::desk(page, homework, &model.dialogs),
    }
}

fn link_field(label: &'static str, text: String) -> Html {
    html! {
        <div class="row link-field">
            { selectable(label, &text) }
            <CopyButton {text} />
        </div>
    }
}
