//! A board whose squares can be picked, by pointer or by keys.

use web_sys::Element;
use yew::prelude::*;

use crate::board::Square;
use crate::figure::geometry::Point;
use crate::figure::scene::board::BoardPicture;
use crate::figure::scene::{Ink, Layer, Paint, Scene};
use crate::ui::widgets::{position_in, shapes};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Play {
    Pick(Square),
    /// With the right button, or the X key.
    Mark(Square),
    Drag(Square, Square),
}

#[derive(PartialEq, Properties)]
pub struct PlayableProps {
    pub board: BoardPicture,
    pub onplay: Callback<Play>,
    #[prop_or_default]
    pub is_draggable: bool,
}

/// Where a press began, and where the pointer is now.
#[derive(Clone, Copy, PartialEq)]
struct Press {
    from: Square,
    at: Option<Point>,
}

#[component]
pub fn Playable(PlayableProps { board, onplay, is_draggable }: &PlayableProps) -> Html {
    let node = use_node_ref();
    let (press, cursor) = (use_state_eq(|| None::<Press>), use_state_eq(|| Square::new(0, 0)));
    let (grid, mut scene) = (board.grid(), board.scene());
    let here = Square::new(cursor.row.min(grid.n - 1), cursor.column.min(grid.n - 1));
    let carried = press.filter(|press| *is_draggable && board.has_queen(press.from));
    if let Some(Press { from, at: Some(at) }) = carried {
        scene
            .queens
            .iter_mut()
            .filter(|queen| queen.centre == grid.centre(from))
            .for_each(|queen| queen.centre = at);
    }

    let on_pointer = {
        let (node, press, cursor, onplay, extent) =
            (node.clone(), press.clone(), cursor.clone(), onplay.clone(), scene.width);
        Callback::from(move |event: PointerEvent| {
            let Some(element) = node.cast::<Element>() else { return };
            let at = scene_point(&element, &event, extent);
            match (event.type_().as_str(), *press, grid.square_at(at)) {
                ("pointerdown", _, Some(square)) if event.button() == 2 => onplay.emit(Play::Mark(square)),
                ("pointerdown", _, Some(from)) if event.button() == 0 => {
                    let _ = element.set_pointer_capture(event.pointer_id());
                    press.set(Some(Press { from, at: None }));
                    cursor.set(from);
                }
                ("pointermove", Some(Press { from, .. }), _) if carried.is_some() => {
                    press.set(Some(Press { from, at: Some(at) }))
                }
                ("pointerup", Some(Press { from, .. }), to) => {
                    press.set(None);
                    match to {
                        Some(to) if to != from && carried.is_some() => onplay.emit(Play::Drag(from, to)),
                        // A queen who is dragged off the board is lifted.
                        _ if to == Some(from) || carried.is_some() => onplay.emit(Play::Pick(from)),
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
            match (event.key().as_str(), neighbour(here, &event.key(), grid.n)) {
                ("Enter" | " ", _) => onplay.emit(Play::Pick(here)),
                ("x" | "X", _) => onplay.emit(Play::Mark(here)),
                (_, None) => return,
                (_, Some(to)) => {
                    cursor.set(to);
                    if event.shift_key() && can_carry && to != here {
                        onplay.emit(Play::Drag(here, to));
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

/// The square scene is centred in its element, as large as fits.
fn scene_point(element: &Element, event: &MouseEvent, extent: f64) -> Point {
    let (at, frame) = (position_in(element, event), element.get_bounding_client_rect());
    let side = frame.width().min(frame.height());
    let along = |pixels: f64, room: f64| (pixels - (room - side) / 2.0) * extent / side;
    Point::new(along(at.x, frame.width()), along(at.y, frame.height()))
}

fn neighbour(Square { row, column }: Square, key: &str, n: u32) -> Option<Square> {
    Some(match key {
        "ArrowUp" => Square::new(row.saturating_sub(1), column),
        "ArrowDown" => Square::new((row + 1).min(n - 1), column),
        "ArrowLeft" => Square::new(row, column.saturating_sub(1)),
        "ArrowRight" => Square::new(row, (column + 1).min(n - 1)),
        _ => return None,
    })
}
