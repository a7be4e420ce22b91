//! The cards of subset sum, colouring and Hamiltonian cycles.

mod editor;

use yew::prelude::*;

pub use editor::{instance_button, instance_editor, problem_field};

use super::code::{CodeListing, code_export, watch};
use crate::choice::Choice;
use crate::problems::{InstanceListing, InstanceRun};
use crate::queens::code::Language;
use crate::queens::target::Target;
use crate::search::Goal;
use crate::state::dialogs::DialogAction;
use crate::state::dialogs::DialogKind;
use crate::state::playback::{Move, Recorded};
use crate::ui::Action;
use crate::ui::page::Page;
use crate::ui::search::Model;
use crate::ui::widgets::button;
use crate::ui::widgets::card_head;
use crate::ui::widgets::choice_among;
use crate::ui::widgets::picture;
use crate::ui::widgets::sentence;

/// The card of solutions lists this many of the newest.
const SOLUTIONS_SHOWN: u64 = 40;

pub fn picture_card(model: &Model, Recorded { recording: run, step, .. }: &Recorded<InstanceRun>) -> Html {
    let scene = run.search.instance.picture(run.partial_solution(*step));
    html! {
        <section class="card board-card">
            <div class="board-box">{ picture(scene, "board", Some(run.describe_picture(*step))) }</div>
            { sentence(run.sentence(*step), model.is_busy()) }
            { super::board::search_counters(Some(run.tally(*step))) }
        </section>
    }
}

/// What stands in the tree's place if the search is too long.
pub fn refusal_card(page: &Page, run: &InstanceRun) -> Option<Html> {
    let stop_at_first = page.set(|settings, _| settings.problem.goal = Goal::First);
    let edit = page.on_click(Action::Dialog(DialogAction::Open(DialogKind::Instance)));
    Some(html! {
        <section class="card tree-card refusal">
            <p role="alert">{ run.why_too_long()? }</p>
            <div class="row">
                if run.search.goal == Goal::All {
                    { button("Stop at the first solution", stop_at_first).class("primary").html() }
                }
                { button("Make it smaller", edit).html() }
            </div>
        </section>
    })
}

pub fn solutions_card(page: &Page, Recorded { recording: run, step, .. }: &Recorded<InstanceRun>) -> Html {
    let found = run.tally(*step).solutions;
    let item = |number| {
        let go = page.on_click(Action::Move(Move::To(Target::Solution(number))));
        button(run.search.instance.solution(&run.solution(number)), go).class("chip").html()
    };
    html! {
        if found > 0 {
            <section class="card solutions-card">
                { card_head("Solutions so far", Html::default()) }
                <div class="shelf">
                    <div class="shelf-row">{ (found.saturating_sub(SOLUTIONS_SHOWN) + 1..=found).map(item).collect::<Html>() }</div>
                </div>
            </section>
        }
    }
}

pub fn code_card(page: &Page, Recorded { recording: run, step, .. }: &Recorded<InstanceRun>) -> Html {
    let listing = InstanceListing::new(&run.search, page.settings.code.language);
    let (language, text) = (listing.language, AttrValue::from(listing.text.clone()));
    let extension = if language == Language::Python { "py" } else { "txt" };
    let set_language = page.set(|settings, to| settings.code.language = to);
    let tools = html! {
        <>
            { choice_among("Language", vec![Language::Pseudo, Language::Python], Some(language), set_language) }
            { code_export(page, language, format!("{}.{extension}", run.search.instance.kind().word()), text.clone()) }
        </>
    };
    html! {
        <section class="card code-card" aria-label="Code">
            { card_head("Code", tools) }
            <div class="code-body">
                <CodeListing {text} {language} lit={listing.lit(run, *step)} middle={listing.line("reject")} />
                { watch(run.watch(*step), None) }
            </div>
        </section>
    }
}
