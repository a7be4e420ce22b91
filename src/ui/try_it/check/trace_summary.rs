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
    html! {
        <>
            <div class="row">
                <p class="check-headline" role="status">
                    <strong class={tone(replay.assessment.conclusion())}>{ replay.headline() }</strong>
                </p>
                { fault_button(page, replay) }
            </div>
            for remark in replay.remarks() { <p>{ remark }</p> }
            { likely_bug }
            { reading(page, overrides, &replay.reading) }
        </>
    }
}

pub fn tone(conclusion: Conclusion) -> &'static str {
    match conclusion {
        Conclusion::Wrong => "attack",
        Conclusion::Unknown => "",
        Conclusion::Correct => "solution",
    }
}

pub fn fault_button(page: &Page, replay: &Replay) -> Option<Html> {
    let go = Move::To(Target::Step(replay.assessment.fault?.step as u64));
    Some(button("Go to the fault", page.on_click(Action::Move(go))).class("quiet").html())
}
