//! The chosen solution, large, among its eight images.

use yew::prelude::*;

use super::Collection;
use crate::board::Symmetry;
use crate::prose::grouped;
use crate::queens::picture::{thumbnail, turned_board};
use crate::queens::symmetry::{Grouping, Solution};
use crate::state::solutions::GalleryAction;
use crate::ui::widgets::{button, card_head, picture};

pub fn card(
    Collection { index, naming, .. }: &Collection,
    solution: &Solution,
    symmetry: Symmetry,
    send: &Callback<GalleryAction>,
) -> Html {
    let onturn = &send.reform(GalleryAction::ShowImage);
    let shown = solution.image(symmetry);
    let number = |grouping| grouped(u64::from(index.number_of(grouping, shown)) + 1);
    let title = format!("Solution {}, in class {}", number(Grouping::Solutions), number(Grouping::Classes));
    let tuple = naming.tuple(&shown.queens().collect::<Vec<_>>());
    let board = turned_board(*naming, &solution.queens().collect::<Vec<_>>(), symmetry);
    let show = send.reform(|_| GalleryAction::ShowInSearch);
    let images = Symmetry::all().into_iter().map(|each| image(solution, each, each == symmetry, onturn));
    html! {
        <section class="card chosen-card">
            { card_head(&title, Html::default()) }
            <div class="chosen-board">{ picture(board, "", Some(format!("Board: {tuple}"))) }</div>
            <p class="hint tuple" aria-live="polite">{ tuple }</p>
            <div class="row">
                { button("Turn", send.reform(|_| GalleryAction::Turn)).html() }
                { button("Flip", send.reform(|_| GalleryAction::Flip)).html() }
                { button("Show in the search", show).class("primary").html() }
            </div>
            <div class="images" role="group" aria-label="Images">{ images.collect::<Html>() }</div>
            <p>{ explain(solution.class().len()) }</p>
        </section>
    }
}

/// Equal images share a letter, and all but the first of them are dimmed.
fn image(solution: &Solution, symmetry: Symmetry, is_shown: bool, onturn: &Callback<Symmetry>) -> Html {
    let board = solution.image(symmetry);
    let is_repeat = Symmetry::all().into_iter().find(|&each| solution.image(each) == board) != Some(symmetry);
    let place = solution.class().iter().position(|member| *member == board).unwrap_or(0);
    let letter = char::from(b'A' + place as u8);
    let name = match (symmetry.is_flipped, u32::from(symmetry.turns) * 90) {
        (false, 0) => "as it is".to_owned(),
        (true, 0) => "flip".to_owned(),
        (false, degrees) => format!("{degrees}°"),
        (true, degrees) => format!("flip, {degrees}°"),
    };
    let scene = thumbnail(board.columns().len() as u32, &board.queens().collect::<Vec<_>>());
    html! {
        <button type="button" class={is_repeat.then_some("repeat")} aria-pressed={is_shown.to_string()}
            onclick={onturn.reform(move |_| symmetry)}>
            { picture(scene, "", None) }
            <strong>{ format!("{}{letter} ", if is_repeat { "= " } else { "" }) }</strong>{ name }
        </button>
    }
}

fn explain(class_size: usize) -> &'static str {
    match class_size {
        8 => "Every turn and flip gives a different board, so its class has 8 solutions.",
        4 => "A half turn gives the same board again, so its class has only 4 solutions.",
        2 => "A quarter turn gives the same board again, so its class has only 2 solutions.",
        _ => "No turn or flip changes it, so it is alone in its class.",
    }
}
