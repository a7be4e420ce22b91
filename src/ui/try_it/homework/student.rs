use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{COURSEWORK, link_field};
use crate::state::try_it::draw::Review;
use crate::state::try_it::homework::{HandInProblem, HomeworkAction};
use crate::state::{Action, DisplayMode, HomeworkOptions, Link, Model, Route, Settings};
use crate::teach::hand_in::BadIdentifier;
use crate::ui::Page;
use crate::ui::try_it::draw;
use crate::ui::widgets::{button, failure, on_key, page_link};

pub fn welcome(page: &Page, bad_identifier: Option<BadIdentifier>) -> Html {
    let input = NodeRef::default();
    // A sandboxed frame may forbid forms, so this is none.
    let begin = page.on({
        let input = input.clone();
        move |()| {
            Action::Homework(HomeworkAction::Begin(
                input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default(),
            ))
        }
    });
    let onkeydown = on_key(&begin, |event| (event.key() == "Enter" && !event.is_composing()).then_some(()));
    html! {
        <div class="homework single">
            <section class="card">
                <h2>{ format!("Homework {}: draw a state-space tree", page.settings.homework.number) }</h2>
                <p>
                    { "Your identifier gives you a board of your own, with some queens placed and some squares \
                       blocked. Draw its tree as far as the first solution, and hand in the link that you then get." }
                </p>
                <label for="identifier">{ "Your identifier, such as your student number" }</label>
                <div class="row link-field">
                    <input ref={input} id="identifier" class="text" autocomplete="off" autocapitalize="off" {onkeydown} />
                    { button("Begin", begin.reform(|_| ())).class("primary").html() }
                </div>
                if let Some(cause) = bad_identifier {
                    { failure(cause) }
                }
                <p class="hint">{ COURSEWORK }{ " " }{ page_link(page, Link::to(Route::Homework), "", "For teachers".into(), None) }</p>
            </section>
        </div>
    }
}

fn title(settings: &Settings) -> Html {
    let HomeworkOptions { number, student, .. } = &settings.homework;
    html! { <p class="homework-title">{ format!("Homework {number}: ") }<strong translate="no">{ student.as_str() }</strong></p> }
}

/// Takes the place of the settings, which are part of the homework.
pub fn student_fields(page: &Page) -> Html {
    let change_student = page.set(|settings, _| {
        if let Some(assignment) = settings.assignment() {
            *settings = Settings { display: settings.display, ..settings.for_class(assignment) };
        }
    });
    html! { <>{ title(&page.settings) }{ button("Change identifier", change_student).html() }</> }
}

/// The link to hand in, once the drawing is finished.
pub fn hand_in_bar(page: &Page, model: &Model) -> Html {
    let draw = &model.screens.draw;
    let hand_in =
        Settings { display: DisplayMode::default(), ..page.settings.for_hand_in(draw.drawing().moves()) };
    html! {
        if draw.is_finished() {
            <div class="hand-in">
                <strong>{ "Hand in this link:" }</strong>
                { link_field("Link to hand in", model.dialogs.address_of(&Link::at_start(hand_in))) }
            </div>
        }
    }
}

pub fn replay(page: &Page, review: &Result<Review, HandInProblem>) -> Html {
    html! {
        <>
            <div class="hand-in">{ title(&page.settings) }</div>
            { match review {
                Ok(review) => draw::review(review),
                Err(flag) => html! { <div class="homework single"><div class="card">{ failure(format!("{flag}.")) }</div></div> },
            } }
        </>
    }
}
