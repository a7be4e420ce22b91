use std::rc::Rc;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::prose::{approximate, grouped};
use crate::queens::charts::solution_marks::solution_marks;
use crate::queens::target::Target;
use crate::queens::timeline::{Sizes, Timeline};
use crate::state::playback::Computed;
use crate::state::{Action, Model, Move, Progress};
use crate::tree::{BranchSize, Path};
use crate::ui::Page;
use crate::ui::widgets::{NumberField, button, memoized, progress, shapes};

/// A counted tree, compared by identity.
struct Marked(Rc<Timeline>);

impl PartialEq for Marked {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

pub fn timeline(page: &Page, model: &Model) -> Html {
    let place = model.progress();
    let race = model.screens.race.race.as_ref();
    let track = track(page, place, &model.playback().computed());
    let (unit, label) = if race.is_some() { ("Try", "Try number") } else { ("Step", "Step number") };
    let store = page.store.clone();
    // The field has room for the last step from the start, or its growing would shrink the track under a drag.
    let style = place.last.map(|last| format!("--digits:{}", last.to_string().len()));
    html! {
        <div class="timeline">
            <div class="track">{ track }</div>
            <div class={classes!("position", place.last.map(|_| "counted"))} {style}>
                <span aria-hidden="true">{ unit }</span>
                <NumberField page={page.clone()} {label} value={place.now} range={0..=u64::MAX}
                    onchange={page.on(move |place| Action::Move(Move::To(store.model().playback().target_at(place))))} />
                <span>{ place.last.map(|last| format!("of {}", grouped(last))) }</span>
            </div>
        </div>
    }
}

/// A recorded search has no computed one behind it, and always knows its last step.
fn track(page: &Page, place: Progress, searches: &[&Computed]) -> Html {
    let marks = match searches {
        [only] if !page.settings.range.is_limited() => only.timeline().map(|timeline| {
            memoized(page, Marked(timeline.clone()), |_, marked| shapes(solution_marks(&marked.0)))
        }),
        _ => None,
    };
    let counting = searches.iter().find_map(|search| {
        if let Sizes::Counting(indexer) = &search.sizes { Some(indexer.progress()) } else { None }
    });
    match (searches.first(), place.last, counting) {
        (Some(own), ..) if own.pending.is_some_and(|pending| pending.seek.is_some()) => searching(page, own),
        (_, Some(last), _) => scrubber(page, place.now.unwrap_or(0), (place.first, last), marks),
        (_, None, Some(fraction)) => progress("Counting the tree…".to_owned(), Some(fraction)),
        (own, None, None) => own.map(|own| too_large(own)).unwrap_or_default(),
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

fn searching(page: &Page, search: &Computed) -> Html {
    let fraction = match (search.pending.and_then(|pending| pending.target), search.walk.tally()) {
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

fn too_large(search: &Computed) -> Html {
    let size = match search.sizes.of(search.space(), &Path::default(), &search.space().root) {
        BranchSize::Estimate { nodes } => format!(": {} queens placed, by estimate", approximate(nodes)),
        BranchSize::Exact { .. } => String::new(),
    };
    html! { <span class="hint">{ format!("Too large to count{size}") }</span> }
}
