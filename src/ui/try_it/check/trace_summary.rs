//! The verdict on a trace.

use yew::prelude::*;

use super::summary::reading;
use crate::debug::check::Overrides;
use crate::debug::diagnosis::Conclusion;
use crate::debug::trace::Replay;
use crate::queens::target::Target;
use crate::state::Action;
use crate::state::playback::Move;
use crate::ui::page::Page;
use crate::ui::widgets::button;

pub fn verdict(page: &Page, overrides: Overrides, replay: &Replay, likely_bug: Html) -> Html {
    html! { <>{ headline(page, replay) }{ likely_bug }{ reading(page, overrides, &replay.reading) }</> }
}

pub fn headline(page: &Page, replay: &Replay) -> Html {
    let tone = match replay.assessment.conclusion() {
        Conclusion::Wrong => "attack",
        Conclusion::Unknown => "",
        Conclusion::Correct => "solution",
    };
    html! {
        <>
            <div class="row">
                <p class="check-headline" role="status"><strong class={tone}>{ replay.headline() }</strong></p>
                if let Some(fault) = replay.assessment.fault {
                    { button("Go to the fault", page.on_click(Action::Move(Move::To(Target::Step(fault.step as u64))))).class("quiet").html() }
                }
            </div>
            for remark in replay.remarks() { <p>{ remark }</p> }
        </>
    }
}
