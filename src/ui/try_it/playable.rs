//! A board whose squares can be picked, by pointer or by keys.

use gloo_events::{EventListener, EventListenerOptions};
use web_sys::Element;
use yew::prelude::*;

use crate::board::Square;
use crate::queens::picture::BoardPicture;
use crate::scene::{Ink, Layer, Paint, Point, Scene};
use crate::ui::widgets::{arrow_square, is_chord, is_stray_click, position_in, shapes};

/// How long a finger must rest on a queen to drag it. A finger that moves sooner may scroll the page.
const HOLD_MS: f64 = 250.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoardGesture {
    Pick(Square),
    /// With the right button, or the X key.
    Mark(Square),
    Drag(Square, Square),
}

#[derive(PartialEq, Properties)]
pub struct PlayableProps {
    pub board: BoardPicture,
    pub onplay: Callback<BoardGesture>,
    #[prop_or_default]
    pub is_draggable: bool,
}

/// Where and when a press began, and where the pointer is now.
#[derive(Clone, Copy, PartialEq)]
struct Press {
    from: Square,
    began: f64,
    at: Option<Point>,
}

#[component]
pub fn Playable(PlayableProps { board, onplay, is_draggable }: &PlayableProps) -> Html {
    let node = use_node_ref();
    let (press, cursor) = (use_state_eq(|| None::<Press>), use_state_eq(|| Square::new(0, 0)));
    let (grid, mut scene) = (board.grid(), board.scene());
    let within = move |square: Square| Square::new(square.row.min(grid.n - 1), square.column.min(grid.n - 1));
    let here = within(*cursor);
    let carried = press.filter(|press| *is_draggable && board.has_queen(press.from));
    if let Some(Press { from, at: Some(at), .. }) = carried {
        scene
            .sprites
            .iter_mut()
            .filter(|queen| queen.centre == grid.centre(from))
            .for_each(|queen| queen.centre = at);
    }
    use_hold(&node, carried.map(|press| press.began));

    let on_pointer = {
        let (node, press, cursor, onplay, extent) =
            (node.clone(), press.clone(), cursor.clone(), onplay.clone(), scene.width);
        Callback::from(move |event: PointerEvent| {
            let Some(element) = node.cast::<Element>() else { return };
            let at = scene_point(&element, &event, extent);
            match (event.type_().as_str(), *press, grid.square_at(at)) {
                ("pointerdown", _, Some(square)) if event.button() == 2 => {
                    onplay.emit(BoardGesture::Mark(square))
                }
                ("pointerdown", _, Some(from)) if event.button() == 0 => {
                    let _ = element.set_pointer_capture(event.pointer_id());
                    press.set(Some(Press { from, began: event.time_stamp(), at: None }));
                    cursor.set(from);
                }
                ("pointermove", Some(begun), _) if carried.is_some() => {
                    press.set(Some(Press { at: Some(at), ..begun }))
                }
                ("pointerup", Some(Press { from, .. }), to) => {
                    press.set(None);
                    // Dragging a queen off the board removes it, except by touch, where it was probably a swipe.
                    let is_thrown_off = carried.is_some() && event.pointer_type() != "touch";
                    match to {
                        _ if is_stray_click() => {}
                        Some(to) if to != from && carried.is_some() => {
                            onplay.emit(BoardGesture::Drag(from, to))
                        }
                        _ if to == Some(from) || is_thrown_off => onplay.emit(BoardGesture::Pick(from)),
                        _ => {}
                    }
                }
                ("pointercancel", ..) => press.set(None),
                _ => {}
            }
        })
    };
    let onkeydown = {
        let (onplay, can_carry) = (onplay.clone(), *is_draggable && board.has_queen(here));
        move |event: KeyboardEvent| {
            // On a busy machine, a key can come before the last one has been drawn.
            let here = within(*cursor);
            match (event.key().as_str(), arrow_square(here, &event.key(), grid.n)) {
                _ if is_chord(&event) => return,
                ("Enter" | " ", _) => onplay.emit(BoardGesture::Pick(here)),
                ("x" | "X", _) => onplay.emit(BoardGesture::Mark(here)),
                (_, None) => return,
                (_, Some(to)) => {
                    cursor.set(to);
                    if event.shift_key() && can_carry && to != here {
                        onplay.emit(BoardGesture::Drag(here, to));
                    }
                }
            }
            event.prevent_default();
        }
    };

    let mut frame = Scene::default();
    frame.draw(Layer::Front, Paint::stroke(Ink::PieceNow, 3.0)).square(grid.centre(here), grid.cell() - 3.0);
    html! {
        <div class="board-box">
            <svg ref={node} class={classes!("scene", "board", "playable", carried.map(|_| "carrying"))} tabindex="0"
                viewBox={scene.view_box()} role="application" aria-roledescription="board"
                aria-label={format!("{}. The arrow keys choose a square, and Enter picks it.", board.describe())}
                {onkeydown} oncontextmenu={|event: MouseEvent| event.prevent_default()}
                onpointerdown={on_pointer.clone()} onpointermove={on_pointer.clone()}
                onpointerup={on_pointer.clone()} onpointercancel={on_pointer}>
                { shapes(scene) }
                <g class="cursor">{ shapes(frame) }</g>
            </svg>
            <span class="unseen" aria-live="polite">{ board.describe_square(here) }</span>
        </div>
    }
}

/// Keeps the page from scrolling under a finger that has held a queen since `began`.
#[hook]
fn use_hold(node: &NodeRef, began: Option<f64>) {
    let held_since = use_mut_ref(|| None);
    *held_since.borrow_mut() = began;
    // Yew's own touch listeners are passive, and the browser must know of this one before the touch.
    use_effect_with(node.clone(), move |node| {
        let on_move = move |event: &Event| {
            let is_held = held_since.borrow().is_some_and(|began| event.time_stamp() - began > HOLD_MS);
            if is_held && event.cancelable() {
                event.prevent_default();
            }
        };
        let options = EventListenerOptions::enable_prevent_default();
        let listener =
            node.get().map(|board| EventListener::new_with_options(&board, "touchmove", options, on_move));
        move || drop(listener)
    });
}

/// The square scene is centred in its element, as large as fits.
fn scene_point(element: &Element, event: &MouseEvent, extent: f64) -> Point {
    let (at, frame) = (position_in(element, event), element.get_bounding_client_rect());
    let side = frame.width().min(frame.height());
    let along = |pixels: f64, room: f64| (pixels - (room - side) / 2.0) * extent / side;
    Point::new(along(at.x, frame.width()), along(at.y, frame.height()))
}
