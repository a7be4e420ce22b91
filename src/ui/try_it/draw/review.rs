//! A finished drawing with its slips marked, beside the model.

use yew::prelude::*;

use crate::figure::export::drawing::scene;
use crate::figure::tree::{Flag, VisibleTree};
use crate::state::try_it::draw::Review;
use crate::text::narration::describe_slip;
use crate::text::notation::{Naming, pluralize};
use crate::ui::widgets::{card_head, picture, shapes};

/// A tree scrolls sideways rather than shrink below this.
const LEAST_SCALE: f64 = 0.62;

pub fn review(review: &Review) -> Html {
    review_of(review, None)
}

/// A guided drawing ends up right, so its score is told from the `misses` on the way.
pub(super) fn review_of(review: &Review, misses: Option<u32>) -> Html {
    let Review { drawing, marks, naming, .. } = review;
    let (score, verdict) = match (misses, marks.slips.len() as u64) {
        (Some(misses), _) => {
            let moves = drawing.moves().len() as u32;
            (
                format!("{} of {moves}", moves.saturating_sub(misses)),
                " at the first guess. The tree is complete.".to_owned(),
            )
        }
        (None, 0) => (format!("{} of {}", marks.earned, marks.possible), ". The tree is right.".to_owned()),
        (None, slips) => (
            format!("{} of {}", marks.earned, marks.possible),
            format!(", with {}.", pluralize(slips, "slip")),
        ),
    };
    html! {
        <div class="panes review">
            <section class="card marks-card">
                <p class="score" role="status">{ "Score: " }<strong>{ score }</strong>{ verdict }</p>
                if marks.is_capped() {
                    <p class="hint">{ "Much of the tree is left out, so the score is at most three marks for each right node." }</p>
                }
                if !marks.slips.is_empty() {
                    <ul class="slips" tabindex="0" aria-label="Slips">
                        for &slip in &marks.slips {
                            <li>
                                { picture(Flag::of(slip.kind).sample(), "", Some(Flag::of(slip.kind).meaning().to_owned())) }
                                <span>{ describe_slip(drawing, slip, *naming) }</span>
                            </li>
                        }
                    </ul>
                }
            </section>
            { tree("The drawing", &review.marked, *naming) }
            if !marks.slips.is_empty() {
                { tree("The model", &review.model, *naming) }
            }
        </div>
    }
}

fn tree(title: &'static str, tree: &VisibleTree, naming: Naming) -> Html {
    let scene = scene(tree, naming);
    let flags = [Flag::Wrong, Flag::Extra, Flag::Missing]
        .into_iter()
        .filter(|flag| tree.flags.values().any(|used| used == flag));
    let key = html! {
        <div class="legend">
            for flag in flags { <span>{ picture(flag.sample(), "", None) }{ flag.meaning() }</span> }
        </div>
    };
    // The page's policy forbids inline styles, so the least width is an attribute.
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
