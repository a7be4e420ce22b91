//! Where the grid's tiles lie, and which of them are scrolled into sight.

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use crate::platform::window;
use crate::scene::scroll::Scroll;

/// In pixels: the least width of a tile, and the room under its board for a caption.
const TILE: u32 = 104;
const CAPTION: u32 = 18;

#[derive(Clone, Copy, PartialEq)]
pub struct Tiling {
    total: u32,
    pub columns: u32,
    pub row_height: u32,
    window: u32,
}

impl Tiling {
    fn new(total: u32, (width, window): (u32, u32)) -> Self {
        let columns = (width / TILE).max(1);
        Self { total, columns, row_height: width / columns + CAPTION, window }
    }

    pub fn top_of(self, row: u32) -> f64 {
        f64::from(row) * f64::from(self.row_height)
    }

    pub fn rows_in_sight(self) -> u32 {
        (self.window / self.row_height).max(1)
    }

    fn scroll_showing(self, scroll: Scroll, number: u32) -> Scroll {
        let (length, row) = (self.top_of(self.total.div_ceil(self.columns)), number / self.columns);
        Scroll { length, window: self.window.into(), ..scroll }
            .showing(self.top_of(row), self.top_of(row + 1))
    }

    pub fn after_key(self, number: u32, key: &str) -> Option<u32> {
        let page = self.columns * self.rows_in_sight();
        let next = match key {
            "ArrowLeft" => number.saturating_sub(1),
            "ArrowRight" => number + 1,
            "ArrowUp" => number.checked_sub(self.columns).unwrap_or(number),
            "ArrowDown" => number + self.columns,
            "PageUp" => number.saturating_sub(page),
            "PageDown" => number + page,
            "Home" => 0,
            "End" => self.total,
            _ => return None,
        };
        Some(next.min(self.total - 1))
    }
}

/// How `total` tiles fill an element, whatever its size.
#[hook]
pub fn use_tiling(node: &NodeRef, total: u32) -> Tiling {
    let size = use_state_eq(|| (TILE, TILE));
    let (node, setter) = (node.clone(), size.setter());
    // After every drawing too, as a notice can take some of the room.
    use_effect(move || {
        let measure = move || {
            if let Some(element) = node.cast::<Element>() {
                setter.set((element.client_width() as u32, element.client_height() as u32));
            }
        };
        measure();
        let listener = EventListener::new(&window(), "resize", move |_| measure());
        move || drop(listener)
    });
    Tiling::new(total, *size)
}

/// Follows the element's scrolling, and brings the picked tile into sight when it or the tiling changes.
#[hook]
pub fn use_scroll(node: &NodeRef, tiling: Tiling, picked: u32) -> (Scroll, Callback<Event>) {
    let scroll = use_mut_ref(Scroll::default);
    let redraw = use_force_update();
    let must_move = use_mut_ref(|| false);
    use_memo((tiling, picked), |_| {
        scroll.replace_with(|scroll| tiling.scroll_showing(*scroll, picked));
        must_move.replace(true);
    });
    let now = *scroll.borrow();
    let (node, is_due) = (node.clone(), must_move.clone());
    use_effect(move || {
        if let Some(element) = node.cast::<Element>().filter(|_| is_due.take()) {
            element.set_scroll_top(now.position as i32);
        }
    });
    let onscroll = move |event: Event| {
        let position = f64::from(event.target_unchecked_into::<Element>().scroll_top());
        let moved = scroll.borrow().moved_to(position);
        scroll.replace(moved);
        must_move.replace((moved.position - position).abs() >= 1.0);
        redraw.force_update();
    };
    (now, onscroll.into())
}
