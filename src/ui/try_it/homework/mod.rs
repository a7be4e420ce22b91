//! Homework: the teacher's desk, and what a student sees before and after drawing.

mod student;
mod teacher;

use yew::prelude::*;

pub use student::{hand_in_bar, student_fields};

use crate::platform::page_address;
use crate::state::link::site;
use crate::state::{Link, Model, Settings};
use crate::ui::Page;
use crate::ui::widgets::CopyButton;

const COURSEWORK: &str = "This is coursework and not an exam: the page can also solve any variant.";

pub fn homework(page: &Page, model: &Model) -> Html {
    let homework = &model.screens.homework;
    match &homework.review {
        Some(review) => student::replay(page, review),
        None if page.settings.assignment().is_some() => student::welcome(page, homework.bad_identifier),
        None => teacher::desk(page, homework, &model.dialogs.site),
    }
}

/// A link to pass on. `public_site` is the address that Share has been given for a page that runs locally.
fn link_field(label: &'static str, settings: Settings, public_site: &str) -> Html {
    let address = site::shared_address(&page_address(), public_site);
    let text = site::with_fragment(&address, &Link::at_start(settings).to_string());
    html! {
        <div class="row link-field">
            <input class="text" readonly=true aria-label={label} value={text.clone()} />
            <CopyButton {text} />
        </div>
    }
}
