//! The chosen solution, large, among its eight images.

use yew::prelude::*;

use super::Collection;
use crate::board::Symmetry;
use crate::gallery::{Exhibit, Solution};
use crate::notation::grouped;
use crate::scene::board::{thumbnail, turned_board};
use crate::search::{Moment, Problem};
use crate::state::{Action, Settings, Target, View, link};
use crate::ui::Page;
use crate::ui::parts::{button, card_head, picture};

/// A solution's path belongs to plain backtracking; the settings that only change the look are kept.
pub fn moment_in_search(page: &Page, solution: &Solution) -> Action {
    let moment = Moment::tried(solution.columns().iter().copied().collect());
    let kept = page.model.settings.clone();
    let settings = Settings {
        view: View::Search,
        problem: Problem::new(kept.problem.n),
        local: None,
        solution: 1,
        ..kept
    };
    Action::Open(link::write(&settings, Target::Moment(moment)))
}

pub fn card(
    page: &Page,
    Collection { survey, naming, .. }: &Collection,
    solution: &Solution,
    symmetry: Symmetry,
    onturn: &Callback<Symmetry>,
) -> Html {
    let shown = solution.image(symmetry);
    let number = |exhibit| grouped(u64::from(survey.number_of(exhibit, shown)) + 1);
    let title = format!("Solution {}, in class {}", number(Exhibit::Solutions), number(Exhibit::Classes));
    let tuple = naming.tuple(&shown.queens().collect::<Vec<_>>());
    let board = turned_board(*naming, &solution.queens().collect::<Vec<_>>(), symmetry);
    let show = page.on_click(moment_in_search(page, &shown));
    let images = Symmetry::all().into_iter().map(|each| image(solution, each, each == symmetry, onturn));
    html! {
        <section class="card chosen-card">
            { card_head(&title, Html::default()) }
            <div class="chosen-board">{ picture(board, "", Some(format!("Board: {tuple}"))) }</div>
            <p class="hint tuple" aria-live="polite">{ tuple }</p>
            <div class="row">
                { button("Turn", onturn.reform(move |_| symmetry.turned())).html() }
                { button("Flip", onturn.reform(move |_| symmetry.flipped())).html() }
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
