use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::notation::{approximate, grouped};
use crate::scene::marks::solution_marks;
use crate::search::Path;
use crate::state::{Action, Move, Player, Target};
use crate::timeline::{BranchSize, Sizes};
use crate::ui::parts::{NumberField, button, progress, shapes};
use crate::ui::{Page, PageProps};

#[component]
pub fn Timeline(PageProps { page }: &PageProps) -> Html {
    let player = page.model.player();
    let step = player.walk.tally().map(|tally| tally.steps());
    let marks = use_memo(player.timeline().map(|_| player.space().problem.clone()), |_| {
        player.timeline().map(|timeline| shapes(solution_marks(timeline)))
    });
    let track = match (&player.sizes, player.wait.and_then(|wait| wait.trip)) {
        (_, Some(_)) => searching(page, player),
        (Sizes::Counting(indexer), _) => progress("Counting the tree…".to_owned(), Some(indexer.progress())),
        (Sizes::Counted(timeline), _) => {
            scrubber(page, step.unwrap_or(0), timeline.total.steps(), Rc::unwrap_or_clone(marks))
        }
        (Sizes::Estimated(_), _) => too_large(player),
    };
    html! {
        <div class="timeline">
            <div class="track">{ track }</div>
            <div class="position">
                <span aria-hidden="true">{ "Step" }</span>
                <NumberField page={page.clone()} label="Step number" value={step} range={0..=u64::MAX}
                    onchange={page.on(|step| Action::Move(Move::To(Target::Step(step))))} />
                <span>{ player.timeline().map(|timeline| format!("of {}", grouped(timeline.total.steps()))) }</span>
            </div>
        </div>
    }
}

fn scrubber(page: &Page, step: u64, last: u64, marks: Option<Html>) -> Html {
    let oninput = page.on(|event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Scrub(Some(step as u64))
    });
    let (max, value) = (last.to_string(), step.to_string());
    html! {
        <>
            <svg class="scene marks" viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true">{ marks }</svg>
            <progress aria-hidden="true" max={max.clone()} value={value.clone()} />
            <input type="range" aria-label="Timeline" min="0" {max} {value} {oninput}
                onchange={page.on(|_| Action::Scrub(None))} onpointerup={page.on(|_| Action::Scrub(None))} />
        </>
    }
}

fn searching(page: &Page, player: &Player) -> Html {
    let fraction = match (player.wait.and_then(|wait| wait.target), player.walk.tally()) {
        (Some(Target::Step(step)), Some(tally)) if tally.steps() < step => {
            Some(tally.steps() as f64 / step as f64)
        }
        _ => None,
    };
    html! {
        <div class="row">
            { progress("Searching…".to_owned(), fraction) }
            { button("Cancel", page.on_click(Action::Pause)).class("quiet").html() }
        </div>
    }
}

fn too_large(player: &Player) -> Html {
    let size = match player.sizes.of(player.space(), &Path::default(), &player.space().root) {
        BranchSize::Estimate { nodes } => format!(": {} nodes, by estimate", approximate(nodes)),
        _ => String::new(),
    };
    html! { <span class="hint">{ format!("Too large to count{size}") }</span> }
}
