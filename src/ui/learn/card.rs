//! The words of an open lesson, and the way through it.

use yew::prelude::*;

use crate::debug::program::REPAIRS;
use crate::search::Direction;
use crate::state::learn::{Clicked, LearnAction, OpenLesson, QuestionState};
use crate::state::link::whole_number;
use crate::state::{Action, Link};
use crate::teach::lesson::{Answer, Question};
use crate::ui::Page;

use crate::ui::widgets::{Icon, button, failure, on_key, page_link, with_terms};
use web_sys::HtmlInputElement;

pub fn lesson_card(page: &Page, open: &OpenLesson) -> Html {
    let (moment, is_asking) = (open.moment(), open.awaited().is_some());
    let (screen, screens) = (open.index + 1, open.lesson.moments.len());
    let send = |action| page.on_click(Action::Learn(action));
    let turn = |label, direction| {
        button(label, send(LearnAction::Turn(direction))).dimmed(open.turned(direction).is_none())
    };
    let leave = page.on_click(Action::Show(open.purpose()));
    html! {
        <section class="card lesson-card" aria-label="Lesson">
            <div class="lesson-words" aria-live="polite">
                <div>
                    <h2>{ &moment.title }</h2>
                    <p>{ with_terms(&moment.text, true) }</p>
                </div>
                <div class="lesson-tasks">
                    { moment.question.as_ref().map(|question| ask(question, open.attempt)) }
                    { open.awaited().map(|answer| answer_controls(page, answer, open.index)) }
                    if moment.has_repairs {
                        <div class="row">{ (0..REPAIRS.len()).map(|index| repair_link(page, index)).collect::<Html>() }</div>
                    }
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
                if let Some(onward) = moment.onward.as_ref().filter(|_| !is_asking) {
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

/// A square or a node is picked in its picture, and so needs no control.
fn answer_controls(page: &Page, answer: &Answer, screen: usize) -> Html {
    let give = page.on(|number| Action::Learn(LearnAction::Pick(Clicked::Number(number))));
    let option = |(number, words): (u64, &String)| button(words.clone(), give.reform(move |_| number)).html();
    match answer {
        Answer::Choice { options, .. } => {
            html! { <div class="row">{ (1..).zip(options).map(option).collect::<Html>() }</div> }
        }
        Answer::Number(_) => html! { <NumberAnswer key={screen} {give} /> },
        Answer::Squares(_) | Answer::Nodes(_) => Html::default(),
    }
}

#[derive(PartialEq, Properties)]
struct NumberAnswerProps {
    give: Callback<u64>,
}

#[component]
fn NumberAnswer(NumberAnswerProps { give }: &NumberAnswerProps) -> Html {
    let (input, is_unreadable) = (use_node_ref(), use_state(|| false));
    let check = {
        let (input, is_unreadable, give) = (input.clone(), is_unreadable.setter(), give.clone());
        Callback::from(move |()| {
            let number =
                input.cast::<HtmlInputElement>().and_then(|input| whole_number(input.value().trim()));
            is_unreadable.set(number.is_none());
            if let Some(number) = number {
                give.emit(number);
            }
        })
    };
    html! {
        <div class="row">
            <input ref={input} class="text number-answer" inputmode="numeric" aria-label="Your answer" autocomplete="off"
                onkeydown={on_key(&check, |event| (event.key() == "Enter").then_some(()))} />
            { button("Check", check.reform(|_| ())).class("primary").html() }
            if *is_unreadable { { failure("Type a whole number.") } }
        </div>
    }
}

pub(super) fn ask(question: &Question, attempt: QuestionState) -> Html {
    match attempt {
        QuestionState::None => html! { <p class="question">{ &question.ask }</p> },
        QuestionState::Wrong(_) => html! {
            <>
                <p class="question">{ &question.ask }</p>
                <p class="attack"><strong>{ "Not yet. " }</strong>{ &question.wrong }</p>
            </>
        },
        QuestionState::Right => {
            html! { <p class="solution"><strong>{ "Right. " }</strong>{ &question.right }</p> }
        }
        QuestionState::Revealed => html! { <p class="solution">{ &question.right }</p> },
    }
}

pub fn repair_link(page: &Page, index: usize) -> Html {
    page_link(page, Link::to_program(REPAIRS[index]), "button", format!("Repair {}", index + 1).into(), None)
}
