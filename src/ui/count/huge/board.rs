//! The picture of a huge board, from all of it down to one queen.

use js_sys::Uint32Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::notation::grouped;
use crate::scene::decimal;
use crate::scene::huge::HugePicture;
use crate::state::{Look, Relative, Roamer};
use crate::tree::Point;
use crate::ui::Page;
use crate::ui::parts::{Gestures, Icon, button, card_head, number_field, shapes, when};

const PAN_STEP: f64 = 80.0;
/// Above this size there is so far to go that every zoom counts twice.
const DEEP_N: u32 = 1000;
const ZOOM_STEP: f64 = 2.0;
const PREVIOUS: Look = Look::Focus(Some(Relative::Previous));
const NEXT: Look = Look::Focus(Some(Relative::Next));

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
    let (node, roamer, redraw) = (use_node_ref(), use_mut_ref(|| Roamer::new(n)), use_force_update());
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
    use_effect_with(node.clone(), {
        let look = look.clone();
        move |node| {
            let gestures = node.cast::<Element>().map(|element| Gestures::attach(&element, &look));
            move || drop(gestures)
        }
    });

    let on = |seen: Look| look.reform(move |_| seen);
    let tools = html! {
        <>
            { button("Close up", on(Look::Follow)).icon(Icon::FOLLOW).key("F").html() }
            { button("Fit", on(Look::Fit)).icon(Icon::FIT).key("0").html() }
            { button("Zoom out", on(Look::Zoom(1.0 / ZOOM_STEP, None))).only_icon(Icon::MINUS).key("−").html() }
            { button("Zoom in", on(Look::Zoom(ZOOM_STEP, None))).only_icon(Icon::PLUS).key("+").html() }
        </>
    };
    let onkeydown = when(&look, |event: KeyboardEvent| key_look(&event).inspect(|_| event.prevent_default()));
    // Gestures keep a press from moving the focus, but here the keys have nothing else to do.
    let onpointerup = {
        let node = node.clone();
        move |_| drop(node.cast::<HtmlElement>().map(|element| element.focus()))
    };
    let caption = picture.caption();
    html! {
        <section class="card huge-board" {onkeydown}>
            { card_head("The board", tools) }
            <div class="huge-frame" style={format!("--labels: {}px", decimal(picture.label_width()))}>
                <div ref={node} class="huge-box" tabindex="0" role="application" aria-roledescription="board" {onpointerup}
                    aria-label="Plus and minus zoom, the arrow keys move, N and P go from queen to queen, and Enter closes in.">
                    <svg class="scene" role="img" aria-label={format!("Board. {caption}")}>{ shapes(picture.scene()) }</svg>
                    <svg class="scene huge-labels" aria-hidden="true">{ shapes(picture.labels()) }</svg>
                </div>
            </div>
            <div class="row">
                { button("Previous queen", on(PREVIOUS)).only_icon(Icon::BACK).key("P").spent(current.row == 0).html() }
                { button("Next queen", on(NEXT)).only_icon(Icon::STEP).key("N").spent(current.row + 1 == n).html() }
                { number_field(page, "Row", Some(u64::from(current.row) + 1), 1..=n.into(), go_to_row) }
                <p class="now" aria-live="polite" aria-atomic="true">{ format!("column {}", grouped(u64::from(marked_column) + 1)) }</p>
                <p class="hint huge-caption">{ caption }</p>
            </div>
        </section>
    }
}

fn key_look(event: &KeyboardEvent) -> Option<Look> {
    let tag = event.target_unchecked_into::<Element>().tag_name();
    if tag == "INPUT" || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let pan = |right: f64, down: f64| Look::Pan(Point::new(-right * PAN_STEP, -down * PAN_STEP));
    Some(match event.key().as_str() {
        "ArrowUp" => pan(0.0, -1.0),
        "ArrowDown" => pan(0.0, 1.0),
        "ArrowLeft" => pan(-1.0, 0.0),
        "ArrowRight" => pan(1.0, 0.0),
        "+" | "=" => Look::Zoom(ZOOM_STEP, None),
        "-" => Look::Zoom(1.0 / ZOOM_STEP, None),
        "0" => Look::Fit,
        "f" | "F" => Look::Follow,
        "Enter" if tag != "BUTTON" => Look::Follow,
        "p" | "P" | "PageUp" => PREVIOUS,
        "n" | "N" | "PageDown" => NEXT,
        _ => return None,
    })
}
