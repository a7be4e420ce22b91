//! What pruning saves, in one picture.

use yew::prelude::*;

use crate::choice::Choice;
use crate::search::Method;
use crate::solvers::algorithm::Algorithm;
use crate::state::Settings;
use crate::state::compare::{NoOverlay, Pruning};
use crate::text::notation::{grouped, pluralize};
use crate::ui::Page;
use crate::ui::search::{method_picker, tree_card};
use crate::ui::widgets::progress;

pub fn methods(page: &Page) -> Html {
    let set_rival = page.set(|settings, picked| {
        if let Algorithm::Tree(method) = picked {
            settings.rival = method;
        }
    });
    let [own, rival] = [page.settings.problem.method, page.settings.rival].map(Algorithm::Tree);
    html! {
        <>
            { method_picker("Method", own, Algorithm::is_tree, &page.set(Settings::set_algorithm)) }
            { method_picker("Against", rival, Algorithm::is_tree, &set_rival) }
        </>
    }
}

pub fn pruning(page: &Page, pruning: &Pruning) -> Html {
    let instead = |content: Html| html! { <section class="card no-gallery">{ content }</section> };
    let card = match pruning.placements() {
        Some(Ok(placements)) => tree_card(page, &pruning.tree_view, saving(placements)),
        Some(Err(reason)) => instead(html! { <p role="status">{ explain(reason) }</p> }),
        None => instead(progress("Counting both trees…".to_owned(), None)),
    };
    html! { <div class="panes pruning">{ card }</div> }
}

fn saving([(outer, more), (inner, fewer)]: [(Method, u64); 2]) -> String {
    let (outer, inner, queens) = (outer.title(), inner.title(), pluralize(more, "queen"));
    if more == fewer {
        return format!("Both methods place the same {queens}.");
    }
    format!("{outer} places {queens}. {inner} places {}, and never the pale ones.", grouped(fewer))
}

fn explain(reason: NoOverlay) -> String {
    match reason {
        NoOverlay::NotNested => {
            "These two methods go different ways, so neither tree lies inside the other. Race them instead."
                .to_owned()
        }
        NoOverlay::TooLarge(method) => {
            format!(
                "{} is counted up to N = {}. Choose a smaller N.",
                method.title(),
                method.info().max_counted_n
            )
        }
    }
}
