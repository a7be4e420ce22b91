//! The picture of a huge board, from all of it down to one queen.

use std::cmp::Ordering;

use js_sys::Uint32Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::notation::grouped;
use crate::scene::decimal;
use crate::scene::huge::HugePicture;
use crate::state::{Look, Relative, Roamer};
use crate::ui::Page;
use crate::ui::parts::{
    arrow_pan, button, camera_buttons, card_head, number_field, on_key, shapes, step_buttons, use_gestures,
};

/// Above this size there is so far to go that every zoom counts twice.
const DEEP_N: u32 = 1000;
const ZOOM_STEP: f64 = 2.0;
const KEYS: &str =
    "Plus and minus zoom, the arrow keys move, N and P go from queen to queen, and Enter closes in.";

#[derive(PartialEq, Properties)]
pub struct HugeBoardProps {
    pub page: Page,
    /// A `Uint32Array`, which is read in place.
    pub columns: JsValue,
}

#[component]
pub fn HugeBoard(HugeBoardProps { page, columns }: &HugeBoardProps) -> Html {
    let columns: Uint32Array = columns.clone().unchecked_into();
    let n = columns.length();
    let column_of = move |row| columns.get_index(row) - 1;
    let (roamer, redraw) = (use_mut_ref(|| Roamer::new(n)), use_force_update());
    let (current, marked_column) = (*roamer.borrow(), column_of(roamer.borrow().row));
    let picture = HugePicture::new(current, &column_of);

    let go_to_row = {
        let (roamer, redraw, column_of) = (roamer.clone(), redraw.clone(), column_of.clone());
        Callback::from(move |row: u64| {
            roamer.replace_with(|roamer| roamer.close_up(row as u32 - 1, &column_of));
            redraw.force_update();
        })
    };
    let look = Callback::from(move |look| {
        let look = match look {
            Look::Zoom(factor, around) if n > DEEP_N => Look::Zoom(factor * factor, around),
            other => other,
        };
        if roamer.replace_with(|roamer| roamer.look(look, &column_of)) != *roamer.borrow() {
            redraw.force_update();
        }
    });
    let node = use_gestures(&look, 1.0);
    let step = look.reform(move |row: u32| match row.cmp(&current.row) {
        Ordering::Less => Look::Focus(Some(Relative::Previous)),
        Ordering::Equal => Look::Focus(None),
        Ordering::Greater => Look::Focus(Some(Relative::Next)),
    });
    let tools = camera_buttons(button("Close up", look.reform(|_| Look::Follow)), ZOOM_STEP, &look);
    // Gestures keep a press from moving the focus, but here the keys have nothing else to do.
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
                <div ref={node} class="huge-box" tabindex="0" role="application" aria-roledescription="board"
                    {onpointerup} onkeydown={on_key(&look, key_look)}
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

fn key_look(event: &KeyboardEvent) -> Option<Look> {
    if event.key() == "Enter" { Some(Look::Follow) } else { arrow_pan(&event.key()) }
}
