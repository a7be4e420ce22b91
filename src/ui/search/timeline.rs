use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::notation::{approximate, grouped};
use crate::scene::marks::solution_marks;
use crate::search::Path;
use crate::state::{Action, Player, Target};
use crate::timeline::{BranchSize, Sizes};
use crate::ui::parts::{NumberField, button, progress, shapes};
use crate::ui::{Page, PageProps};

#[component]
pub fn Timeline(PageProps { page }: &PageProps) -> Html {
    let (model, player, place) = (&page.model, page.model.player(), page.model.progress());
    let marked = player
        .timeline()
        .filter(|_| model.climb.is_none() && model.race.is_none() && !model.settings.audience.has_range());
    let marks = use_memo(marked.map(|_| player.space().problem.clone()), |_| {
        marked.map(|timeline| shapes(solution_marks(timeline)))
    });
    let counting = model.panes().find_map(|pane| {
        if let Sizes::Counting(indexer) = &pane.player.sizes { Some(indexer.progress()) } else { None }
    });
    let track = match (place.last, counting) {
        _ if player.wait.is_some_and(|wait| wait.trip.is_some()) => searching(page, player),
        (Some(last), _) => {
            scrubber(page, place.now.unwrap_or(0), (place.first, last), Rc::unwrap_or_clone(marks))
        }
        (None, Some(fraction)) => progress("Counting the tree…".to_owned(), Some(fraction)),
        (None, None) => too_large(player),
    };
    let (unit, label) = if model.race.is_some() { ("Try", "Try number") } else { ("Step", "Step number") };
    let store = page.store.clone();
    html! {
        <div class="timeline">
            <div class="track">{ track }</div>
            <div class="position">
                <span aria-hidden="true">{ unit }</span>
                <NumberField page={page.clone()} {label} value={place.now} range={0..=u64::MAX}
                    onchange={page.on(move |place| Action::Move(store.model().move_to(place)))} />
                <span>{ place.last.map(|last| format!("of {}", grouped(last))) }</span>
            </div>
        </div>
    }
}

fn scrubber(page: &Page, step: u64, (first, last): (u64, u64), marks: Option<Html>) -> Html {
    let oninput = page.on(|event: InputEvent| {
        let step = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        Action::Scrub(Some(step as u64))
    });
    let (max, value) = (last.to_string(), step.to_string());
    html! {
        <>
            <svg class="scene marks" viewBox="0 0 1000 10" preserveAspectRatio="none" aria-hidden="true">{ marks }</svg>
            <progress aria-hidden="true" max={(last - first).to_string()}
                value={step.saturating_sub(first).to_string()} />
            <input type="range" aria-label="Timeline" min={first.to_string()} {max} {value} {oninput}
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
