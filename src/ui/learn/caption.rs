//! What a talk adds to the page: its caption, and a moment's QR code.

use yew::prelude::*;

use super::card::ask;
use crate::scene::qr::qr_code;
use crate::search::Direction;
use crate::state::learn::{DraftAction, LearnAction, OpenLesson};
use crate::state::{Action, Model};
use crate::teach::lesson::Pacing;
use crate::ui::Page;
use crate::ui::widgets::local_address_hint;
use crate::ui::widgets::{Fitted, Icon, button, picture, tab_link};

pub fn caption(page: &Page, model: &Model, open: &OpenLesson) -> Html {
    let (moment, is_quoted) = (open.moment(), open.is_from_link());
    let turn = |label, direction, icon| {
        let onclick = page.on_click(Action::Learn(LearnAction::Turn(direction)));
        button(label, onclick).only_icon(icon).dimmed(!model.can_turn(direction))
    };
    html! {
        <section class={classes!("card", "talk-caption", is_quoted.then_some("quoted"))} aria-label="Talk">
            <Fitted class="talk-words">
                <h2>{ &moment.title }</h2>
                <p>{ &moment.text }</p>
                { moment.question.as_ref().map(|question| ask(question, open.attempt)) }
                if moment.play == Pacing::Ask && open.is_revealed() {
                    <p class="solution">{ &moment.answer }</p>
                } else if moment.play == Pacing::Ask {
                    // It keeps the answer's room, so that nothing moves when that is revealed.
                    <p class="solution answer-room" data-answer={moment.answer.clone()} />
                }
            </Fitted>
            <div class="talk-side">
                <small class="talk-title">{ &open.lesson.title }</small>
                if is_quoted {
                    <small>{ "Words by the talk’s author" }</small>
                }
                <div class="row">
                    { turn("Previous", Direction::Back, Icon::BACK).key("PgUp").html() }
                    <span>{ format!("{} of {}", open.index + 1, open.lesson.moments.len()) }</span>
                    { turn("Continue", Direction::Forward, Icon::STEP).key("PgDn").html() }
                </div>
                if !page.settings.display.is_presenting && !model.is_embedded() {
                    { button("Copy into my talk", page.on_click(Action::Draft(DraftAction::CopyLesson))).html() }
                }
            </div>
        </section>
    }
}

/// Takes the place of the view, for the room to scan.
pub fn invitation(_: &Page, address: &AttrValue) -> Html {
    html! {
        <main class="view invitation">
            { qr_code(address).map(|code| picture(code, "qr", Some("QR code of the link".to_owned()))) }
            <div>
                { tab_link(address.to_string(), address.clone().into()) }
                { local_address_hint(address) }
            </div>
        </main>
    }
}
