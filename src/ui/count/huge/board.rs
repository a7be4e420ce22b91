//! The picture of a huge board, from all of it down to one queen.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::jobs::Attachment;
use crate::prose::grouped;
use crate::queens::huge::camera::HugeBoardCamera;
use crate::queens::huge::picture::HugePicture;
use crate::scene::{Relative, ViewInput, decimal};
use crate::search::Direction;
use crate::state::count::{HugeAction, HugeBoard};
use crate::state::{Action, Side};
use crate::ui::Page;
use crate::ui::widgets::{
    arrow_pan, button, camera_buttons, card_head, number_field, on_key, shapes, step_buttons, use_gestures,
};

const KEYS: &str =
    "Plus and minus zoom, the arrow keys move, N and P go from queen to queen, and Enter zooms in.";

#[derive(PartialEq, Properties)]
pub struct HugeBoardProps {
    pub page: Page,
    pub camera: HugeBoardCamera,
    pub columns: Attachment,
}

#[component]
pub fn HugeBoardCard(HugeBoardProps { page, camera, columns }: &HugeBoardProps) -> Html {
    let current = *camera;
    let n = current.n;
    let marked_column = columns.column(current.row);
    let picture = HugePicture::new(current, &|row| columns.column(row));
    let go_to_row = page.on(|row: u64| Action::Huge(HugeAction::GoToRow(row as u32 - 1)));
    let input = page.on(|input| Action::View(Side::Own, input));
    let node = use_gestures(&input, 1.0);
    let step = input.reform(|way| {
        ViewInput::Focus(Some(if way == Direction::Forward { Relative::Next } else { Relative::Previous }))
    });
    let tools =
        camera_buttons(button("Close up", input.reform(|_| ViewInput::Follow)), HugeBoard::ZOOM_STEP, &input);
    // A click focuses the picture, so that keys move its camera. Gestures prevent that, but no search needs
    // the keys here.
    let onpointerup = {
        let node = node.clone();
        move |_| drop(node.cast::<HtmlElement>().map(|element| element.focus()))
    };
    let column = grouped(u64::from(marked_column) + 1);
    let caption = picture.caption();
    html! {
        <section class="card huge-board">
            { card_head("The board", tools) }
            <div class="huge-frame" style={format!("--labels: {}px", decimal(picture.label_width()))}>
                <div ref={node} class="huge-box movable" tabindex="0" role="application" aria-roledescription="board"
                    {onpointerup} onkeydown={on_key(&input, key_input)}
                    aria-label={KEYS}>
                    <svg class="scene" role="img" aria-label={format!("Board. {caption}")}>
                        { shapes(picture.scene()) }
                    </svg>
                    <svg class="scene huge-labels" aria-hidden="true">{ shapes(picture.labels()) }</svg>
                </div>
            </div>
            <div class="row">
                { step_buttons("queen", current.row, n, &step) }
                { number_field(page, "Row", Some(u64::from(current.row) + 1), 1..=n.into(), go_to_row) }
                <p class="now" aria-live="polite" aria-atomic="true">{ format!("column {column}") }</p>
                <p class="hint huge-caption">{ caption }</p>
            </div>
        </section>
    }
}

fn key_input(event: &KeyboardEvent) -> Option<ViewInput> {
    if event.key() == "Enter" { Some(ViewInput::Follow) } else { arrow_pan(&event.key()) }
}
