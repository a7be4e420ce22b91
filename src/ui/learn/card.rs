//! The words of an open lesson, and the way through it.

use yew::prelude::*;

use crate::search::Direction;
use crate::state::learn::{LearnAction, OpenLesson, QuestionState};
use crate::state::{Action, Link, Route};
use crate::teach::lesson::Question;
use crate::ui::Page;
use crate::ui::widgets::{Icon, button, page_link};

pub fn lesson_card(page: &Page, open: &OpenLesson) -> Html {
    let (moment, is_asking) = (open.moment(), open.awaited().is_some());
    let (screen, screens) = (open.index + 1, open.lesson.moments.len());
    let send = |action| page.on_click(Action::Learn(action));
    let turn = |label, direction| {
        button(label, send(LearnAction::Turn(direction))).dimmed(open.turned(direction).is_none())
    };
    let leave = page.on_click(Action::Go(Route::Learn));
    html! {
        <section class="card lesson-card" aria-label="Lesson">
            <div class="lesson-words" aria-live="polite">
                <div>
                    <h2>{ &moment.title }</h2>
                    <p>{ &moment.text }</p>
                </div>
                <div class="lesson-tasks">
                    { moment.question.as_ref().map(|question| ask(question, open.attempt)) }
                    if let Some(words) = moment.on_paper.as_ref().filter(|_| !is_asking) {
                        <p class="on-paper"><strong>{ "On paper: " }</strong>{ words }</p>
                    }
                </div>
            </div>
            <div class="lesson-turns">
                { turn("Previous screen", Direction::Back).only_icon(Icon::BACK).key("←").html() }
                <label class="lesson-progress">
                    <span><span class="lesson-name">{ &open.lesson.title }{ " · " }</span>{ format!("{screen} of {screens}") }</span>
                    <progress max={screens.to_string()} value={screen.to_string()} />
                </label>
                if let Some(onward) = &moment.onward {
                    { page_link(page, Link::written(&onward.link), "button primary", Html::from(&onward.label), None) }
                } else if is_asking {
                    // One button in both states, so that it keeps the focus.
                    { button("Show me", send(LearnAction::Reveal)).html() }
                } else {
                    { turn("Continue", Direction::Forward).class("primary").key("→").html() }
                }
            </div>
            if !page.store.model().is_embedded() {
                { button("Leave the lesson", leave).only_icon(Icon::CLOSE).class("leave").html() }
            }
        </section>
    }
}

pub(super) fn ask(question: &Question, attempt: QuestionState) -> Html {
    match attempt {
        QuestionState::None => html! { <p class="question">{ &question.ask }</p> },
        QuestionState::Wrong(_) => html! {
            <>
                <p class="question">{ &question.ask }</p>
                <p class="attack"><strong>{ "Not that one. " }</strong>{ &question.wrong }</p>
            </>
        },
        QuestionState::Right => {
            html! { <p class="solution"><strong>{ "Yes. " }</strong>{ &question.right }</p> }
        }
        QuestionState::Revealed => html! { <p class="solution">{ &question.right }</p> },
    }
}
