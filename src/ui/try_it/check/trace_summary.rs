//! The verdict on a trace, and how to print one.

use yew::prelude::*;

use super::summary::reading;
use crate::choice::Choice;
use crate::debug::check::{Base, Overrides};
use crate::debug::replay::Ending;
use crate::debug::trace::{Replay, print_line};
use crate::queens::code::Language;
use crate::queens::target::Target;
use crate::state::{Action, Move};
use crate::ui::Page;
use crate::ui::widgets::button;

pub fn verdict(page: &Page, overrides: Overrides, replay: &Replay, likely_bug: Html) -> Html {
    let tone = match (replay.fault, replay.ending) {
        (Some(_), _) => "attack",
        (None, Ending::Unfinished) => "",
        (None, _) => "solution",
    };
    html! {
        <>
            <div class="row">
                <p class="check-headline" role="status"><strong class={tone}>{ replay.verdict() }</strong></p>
                if let Some(fault) = replay.fault {
                    if replay.reading.base == Some(Base::Zero) {
                        <span class="hint">{ format!("Your text calls it ({}, {}).", fault.square.row, fault.square.column) }</span>
                    }
                    { button("Go to the fault", page.on_click(Action::Move(Move::To(Target::Step(fault.step as u64))))).class("quiet").html() }
                }
            </div>
            { likely_bug }
            { reading(page, overrides, &replay.reading) }
        </>
    }
}

pub fn print_lines() -> Html {
    html! {
        <>
            <p>{ "Add this line where your program places a queen, and paste what it prints." }</p>
            <dl class="print-lines" translate="no">
                for language in Language::all().into_iter().filter(|language| !language.is_pseudocode()) {
                    <dt>{ language.title() }</dt><dd><code>{ print_line(language) }</code></dd>
                }
            </dl>
        </>
    }
}
