//! What an open lesson draws on the board and in the tree. Its style sheet gives each layer a colour.

use yew::prelude::*;

use crate::board::Square;
use crate::queens::picture::Grid;
use crate::scene::{Moved, Scene, decimal};
use crate::state::Action;
use crate::state::learn::{Clicked, LearnAction, OpenLesson, QuestionState};
use crate::teach::highlight::Highlight;
use crate::teach::lesson::Answer;
use crate::tree::tidy::TreeProjection;
use crate::ui::Page;
use crate::ui::widgets::{on_key, shapes};

fn layers(open: &OpenLesson, draw: impl Fn(&Highlight, &mut Scene)) -> Html {
    let layer = |highlight: &Highlight, class: &'static str| {
        let mut scene = Scene::default();
        draw(highlight, &mut scene);
        html! { <g {class}>{ shapes(scene) }</g> }
    };
    let verdict =
        if matches!(open.attempt, QuestionState::Wrong(_)) { "picked-wrong" } else { "picked-right" };
    html! { <>{ layer(&open.moment().highlight, "highlight") }{ layer(&open.verdict(), verdict) }</> }
}

pub fn tree_marks(open: &OpenLesson, projection: &TreeProjection) -> Html {
    layers(open, |highlight, scene| highlight.draw_on_tree(scene, projection))
}

/// A picture to lie over the board. While a square is asked for, each is a button.
pub fn board_marks(page: &Page, open: &OpenLesson, grid: Grid, view_box: String) -> Html {
    let is_asked = matches!(open.awaited(), Some(Answer::Squares(_)));
    let squares = (0..grid.n).flat_map(|row| (0..grid.n).map(move |column| Square::new(row, column)));
    html! {
        <svg class="scene" viewBox={view_box} role="group" aria-label="Squares to pick"
            aria-hidden={(!is_asked).then_some("true")}>
            { layers(open, |highlight, scene| highlight.draw_on_board(scene, grid)) }
            if is_asked {
                { squares.map(|square| square_button(page, grid, square)).collect::<Html>() }
            }
        </svg>
    }
}

fn square_button(page: &Page, grid: Grid, square: Square) -> Html {
    let pick = page.on(move |()| Action::Learn(LearnAction::Pick(Clicked::Square(square))));
    let corner = grid.centre(square).moved(-grid.cell() / 2.0, -grid.cell() / 2.0);
    html! {
        <rect class="pickable" role="button" tabindex="0"
            aria-label={format!("Row {}, column {}", square.row + 1, square.column + 1)}
            x={decimal(corner.x)} y={decimal(corner.y)} width={decimal(grid.cell())} height={decimal(grid.cell())}
            onclick={pick.reform(|_| ())}
            onkeydown={on_key(&pick, |event| matches!(event.key().as_str(), "Enter" | " ").then_some(()))} />
    }
}
