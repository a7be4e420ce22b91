//! What pruning saves, in one picture.

use yew::prelude::*;

use super::subject;
use crate::prose::{grouped, pluralize};
use crate::queens::strategy::Strategy;
use crate::state::compare::{NoOverlay, Pruning};
use crate::ui::Page;
use crate::ui::search::tree_card;
use crate::ui::widgets::progress;

pub fn pruning(page: &Page, pruning: &Pruning) -> Html {
    let instead = |content: Html| html! { <section class="card no-gallery">{ content }</section> };
    let card = match pruning.placements() {
        Some(Ok(placements)) => {
            tree_card(page, &pruning.tree_view, saving(placements, pruning.shows_pruned()))
        }
        Some(Err(reason)) => instead(html! { <p role="status">{ explain(reason) }</p> }),
        None => instead(progress("Counting both trees…".to_owned(), None)),
    };
    html! { <div class="panes pruning">{ card }</div> }
}

fn saving([(outer, more), (inner, fewer)]: [(Strategy, u64); 2], shows_pruned: bool) -> String {
    let (outer, inner, queens) = (subject(outer), subject(inner), pluralize(more, "queen"));
    if more == fewer {
        return format!("Both methods place the same {queens}.");
    }
    let pale = if shows_pruned {
        "It skips the pale nodes."
    } else {
        "Pick a branch to see the nodes that it skips."
    };
    format!("{outer} places {queens}. {inner} places {}. {pale}", grouped(fewer))
}

fn explain(reason: NoOverlay) -> String {
    match reason {
        NoOverlay::NotNested => {
            "These two searches go different ways, so in general neither tree lies inside the other. Race them instead."
                .to_owned()
        }
        NoOverlay::TooLarge(strategy, limit) => {
            format!("{} is counted up to N = {limit}. Choose a smaller N.", subject(strategy))
        }
    }
}
