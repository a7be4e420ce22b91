//! A finished drawing with its slips marked, beside the model.

use yew::prelude::*;

use crate::prose::pluralize;
use crate::state::try_it::draw::Review;
use crate::teach::drawing::describe_slip;
use crate::tree::LegendEntry;
use crate::tree::tidy::{PrintLayout, TidyTree};
use crate::ui::widgets::{card_head, picture, shapes};

/// A tree scrolls sideways rather than shrink below this.
const LEAST_SCALE: f64 = 0.62;

pub fn review(review: &Review) -> Html {
    review_of(review, None)
}

/// A guided drawing ends up right, so its score is told from the `misses` on the way.
pub(super) fn review_of(review: &Review, misses: Option<u32>) -> Html {
    let Review { drawing, grade, naming, .. } = review;
    let (score, verdict) = match (misses, grade.slips.len() as u64) {
        (Some(misses), _) => {
            let moves = drawing.moves().len() as u32;
            (
                format!("{} of {moves}", moves.saturating_sub(misses)),
                " at the first guess. The tree is complete.".to_owned(),
            )
        }
        (None, 0) => (format!("{} of {}", grade.earned, grade.possible), ". The tree is right.".to_owned()),
        (None, slips) => (
            format!("{} of {}", grade.earned, grade.possible),
            format!(", with {}.", pluralize(slips, "mistake")),
        ),
    };
    html! {
        <div class="panes review">
            <section class="card marks-card">
                <p class="score" role="status">{ "Score: " }<strong>{ score }</strong>{ verdict }</p>
                if grade.is_capped() {
                    <p class="hint">{ "Much of the tree is left out, so the score is at most three marks for each right node." }</p>
                }
                if !grade.slips.is_empty() {
                    <ul class="slips" tabindex="0" aria-label="Mistakes">
                        for &slip in &grade.slips {
                            <li>
                                { badge(LegendEntry::Slip(slip.kind.badge())) }
                                <span>{ describe_slip(drawing, slip, *naming) }</span>
                            </li>
                        }
                    </ul>
                }
            </section>
            { tree("The drawing", &review.marked) }
            if !grade.slips.is_empty() {
                { tree("The model", &review.model) }
            }
        </div>
    }
}

fn badge(entry: LegendEntry) -> Html {
    picture(entry.sample(), "", Some(entry.meaning().to_owned()))
}

fn tree(title: &'static str, layout: &TidyTree) -> Html {
    let (scene, tree) = (PrintLayout::new(layout).scene(), &layout.tree);
    let slips = tree.legend().into_iter().filter(|entry| matches!(entry, LegendEntry::Slip(_)));
    let key = html! {
        <div class="legend">
            for entry in slips { <span>{ picture(entry.sample(), "", None) }{ entry.meaning() }</span> }
        </div>
    };
    let width = format!("{:.0}", scene.width * LEAST_SCALE);
    html! {
        <section class="card">
            { card_head(title, key) }
            <div class="paper" tabindex="0" role="img" aria-label={format!("{title}, a tree of {}", pluralize(tree.nodes.len() as u64, "node"))}>
                <svg class="scene" viewBox={scene.view_box()} {width}>{ shapes(scene) }</svg>
            </div>
        </section>
    }
}
