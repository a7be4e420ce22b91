//! Turns mouse, touch, wheel and size changes on an element into [`ViewInput`]s.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, Event, HtmlElement, PointerEvent, ResizeObserver, WheelEvent};
use yew::{Callback, NodeRef, hook, use_effect_with, use_node_ref};

use super::{is_stray_click, position_in};
use crate::platform::{document, window};
use crate::scene::{Point, ViewInput, Viewport};

/// A press that moves less than this many pixels is a click.
const SLOP: f64 = 5.0;

/// The element that is given the returned reference reports to `input`, as if it were not magnified.
#[hook]
pub fn use_gestures(input: &Callback<ViewInput>, magnification: f64) -> NodeRef {
    let node = use_node_ref();
    let input = input.reform(move |input: ViewInput| input.under_magnification(magnification));
    use_effect_with((node.clone(), magnification), move |(node, _)| {
        let gestures = node.cast::<Element>().map(|element| Gestures::attach(&element, &input));
        move || drop(gestures)
    });
    node
}

/// Listens until dropped. These are not Yew's listeners, as the wheel's must not be passive.
struct Gestures {
    _listeners: Vec<EventListener>,
    observer: Option<ResizeObserver>,
    _on_resize: Closure<dyn Fn()>,
}

#[derive(Default)]
struct Touches {
    /// Each pointer that is down, and where it last was.
    down: Vec<(i32, Point)>,
    is_drag: bool,
}

impl Gestures {
    fn attach(element: &Element, input: &Callback<ViewInput>) -> Self {
        let touches = Rc::new(RefCell::new(Touches::default()));
        let listen = |kind: &'static str| {
            let (target, touches, input) = (element.clone(), touches.clone(), input.clone());
            EventListener::new_with_options(
                element,
                kind,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    let inputs = interpret(&target, &mut touches.borrow_mut(), kind, event);
                    for seen in inputs {
                        input.emit(seen);
                    }
                },
            )
        };
        let kinds = [
            "mousedown",
            "pointerdown",
            "pointermove",
            "pointerup",
            "pointercancel",
            "pointerleave",
            "wheel",
        ];
        let listeners = kinds.map(listen).into();

        let (measured, input) = (element.clone(), input.clone());
        let on_resize = Closure::<dyn Fn()>::new(move || {
            let size = measured.get_bounding_client_rect();
            if size.width() > 0.0 && size.height() > 0.0 {
                input.emit(ViewInput::Resize(Viewport { width: size.width(), height: size.height() }));
            }
        });
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok();
        if let Some(observer) = &observer {
            observer.observe(element);
        }
        Self { _listeners: listeners, observer, _on_resize: on_resize }
    }
}

impl Drop for Gestures {
    fn drop(&mut self) {
        self.observer.iter().for_each(ResizeObserver::disconnect);
    }
}

fn interpret(element: &Element, touches: &mut Touches, kind: &str, event: &Event) -> Vec<ViewInput> {
    let at = position_in(element, event.unchecked_ref());
    let pointer: &PointerEvent = event.unchecked_ref();
    match kind {
        // The pointer does not take the focus, so that the arrow keys go on stepping.
        "mousedown" => {
            event.prevent_default();
            let _ = window().focus();
            if let Some(focused) = document().active_element().filter(|focused| focused != element) {
                let _ = focused.unchecked_ref::<HtmlElement>().blur();
            }
        }
        "pointerdown" if pointer.button() == 0 => {
            let _ = element.set_pointer_capture(pointer.pointer_id());
            touches.is_drag = !touches.down.is_empty();
            touches.down.push((pointer.pointer_id(), at));
        }
        "pointermove" if touches.down.is_empty() => return vec![ViewInput::Hover(Some(at))],
        "pointermove" if touches.is_scroll(at) && pointer.pointer_type() == "touch" && is_guest(element) => {}
        "pointermove" => return touches.drag(pointer.pointer_id(), at),
        "pointerup" | "pointercancel" => {
            let is_click = kind == "pointerup" && touches.down.len() == 1 && !touches.is_drag;
            touches.down.retain(|(id, _)| *id != pointer.pointer_id());
            return (is_click && !is_stray_click()).then_some(ViewInput::Click(at)).into_iter().collect();
        }
        "pointerleave" => return vec![ViewInput::Hover(None)],
        "wheel" if takes_wheel(element, event.unchecked_ref()) => {
            event.prevent_default();
            return vec![wheel(event.unchecked_ref(), at)];
        }
        _ => {}
    }
    Vec::new()
}

/// Whether the page is embedded or framed. The style sheets use the same class to decide who gets touches.
fn is_guest(element: &Element) -> bool {
    element.matches(".guest *") == Ok(true)
}

/// Whether the wheel moves the picture's camera and not the page. In an embedded page, Ctrl or Cmd must be held.
fn takes_wheel(element: &Element, event: &WheelEvent) -> bool {
    element.matches(".movable") == Ok(true) && (!is_guest(element) || event.ctrl_key() || event.meta_key())
}

fn wheel(event: &WheelEvent, at: Point) -> ViewInput {
    let pixels = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    let (across, down) = (event.delta_x() * pixels, event.delta_y() * pixels);
    if across.abs() > down.abs() {
        return ViewInput::Pan(Point::new(-across, 0.0));
    }
    // A pinch on a touchpad comes as a wheel with Ctrl, in much smaller steps.
    let rate = if event.ctrl_key() { 0.01 } else { 0.002 };
    ViewInput::Zoom((-down * rate).clamp(-0.5, 0.5).exp(), Some(at))
}

impl Touches {
    /// Whether a single pointer starts to move more up or down than sideways.
    fn is_scroll(&self, to: Point) -> bool {
        matches!(self.down[..], [(_, from)] if !self.is_drag && (to.y - from.y).abs() > (to.x - from.x).abs())
    }

    fn drag(&mut self, id: i32, to: Point) -> Vec<ViewInput> {
        let other = self.down.iter().find(|(other, _)| *other != id).map(|(_, at)| *at);
        let Some((_, from)) = self.down.iter_mut().find(|(down, _)| *down == id) else { return Vec::new() };
        self.is_drag |= from.distance(to) > SLOP;
        if !self.is_drag {
            return Vec::new();
        }
        let from = std::mem::replace(from, to);
        let Some(other) = other else {
            return vec![ViewInput::Pan(Point::new(to.x - from.x, to.y - from.y))];
        };
        let between = to.midpoint(other);
        vec![
            ViewInput::Pan(Point::new((to.x - from.x) / 2.0, (to.y - from.y) / 2.0)),
            ViewInput::Zoom(to.distance(other).max(1.0) / from.distance(other).max(1.0), Some(between)),
        ]
    }
}
