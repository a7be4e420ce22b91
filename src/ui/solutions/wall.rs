//! The scrolling wall of little boards. Only the rows in sight exist.

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

use super::Collection;
use crate::browser::window;
use crate::gallery::{Exhibit, Scroll, Solution};
use crate::notation::{counted, grouped};
use crate::scene::board::thumbnail;
use crate::ui::Page;
use crate::ui::parts::{NumberField, card_head, picture, when};

/// In pixels: the least width of a tile, and the room under its board for a caption.
const TILE: u32 = 104;
const CAPTION: u32 = 18;
/// Rows beyond each edge of the window, as the browser scrolls before it tells the page.
const SPARE_ROWS: u32 = 2;

#[derive(PartialEq, Properties)]
pub struct WallProps {
    pub page: Page,
    pub collection: Collection,
    pub picked: u32,
    pub onpick: Callback<u32>,
    pub onopen: Callback<()>,
}

#[derive(Clone, Copy, PartialEq)]
struct Tiling {
    total: u32,
    columns: u32,
    row_height: u32,
    window: u32,
}

impl Tiling {
    fn new(total: u32, (width, window): (u32, u32)) -> Self {
        let columns = (width / TILE).max(1);
        Self { total, columns, row_height: width / columns + CAPTION, window }
    }

    fn top_of(self, row: u32) -> f64 {
        f64::from(row) * f64::from(self.row_height)
    }

    fn rows_in_sight(self) -> u32 {
        (self.window / self.row_height).max(1)
    }

    fn scroll_showing(self, scroll: Scroll, number: u32) -> Scroll {
        let (length, row) = (self.top_of(self.total.div_ceil(self.columns)), number / self.columns);
        Scroll { length, window: self.window.into(), ..scroll }
            .showing(self.top_of(row), self.top_of(row + 1))
    }

    fn after_key(self, number: u32, key: &str) -> Option<u32> {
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

#[component]
pub fn Wall(props: &WallProps) -> Html {
    let (collection, picked) = (&props.collection, props.picked);
    let node = use_node_ref();
    let total = collection.survey.total(collection.exhibit);
    let tiling = Tiling::new(total, use_size(&node));
    let (scroll, onscroll) = use_scroll(&node, tiling, picked);

    let first_row = ((scroll.top() / tiling.top_of(1)) as u32).saturating_sub(SPARE_ROWS);
    let end_row = first_row + tiling.rows_in_sight() + 2 * (SPARE_ROWS + 1);
    let numbers = first_row * tiling.columns..end_row * tiling.columns;
    let tiles = use_memo((collection.clone(), numbers, picked), |(_, numbers, _)| {
        let boards = collection.survey.boards(collection.exhibit, numbers.clone());
        numbers.clone().zip(&boards).map(|(number, board)| tile(props, number, board)).collect::<Html>()
    });

    let onopen = props.onopen.clone();
    let onkeydown = when(&props.onpick, move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            onopen.emit(());
        }
        let is_chord = event.alt_key() || event.ctrl_key() || event.meta_key();
        tiling.after_key(picked, &event.key()).filter(|_| !is_chord).inspect(|_| event.prevent_default())
    });
    let title = match (collection.exhibit, total) {
        (Exhibit::Solutions, _) => counted(total.into(), "solution"),
        (Exhibit::Classes, 1) => "1 class".to_owned(),
        (Exhibit::Classes, _) => format!("{} classes", grouped(total.into())),
    };
    let go_to = html! {
        <label class="field">
            <span>{ collection.noun() }</span>
            <NumberField page={props.page.clone()} label={collection.noun()} value={Some(u64::from(picked) + 1)}
                range={1..=u64::from(total)} onchange={props.onpick.reform(|number| number as u32 - 1)} />
        </label>
    };
    let place = format!(
        "top:{}px;grid-template-columns:repeat({},1fr);grid-auto-rows:{}px",
        (tiling.top_of(first_row) - scroll.skipped) as i32,
        tiling.columns,
        tiling.row_height
    );
    html! {
        <section class="card wall-card">
            { card_head(&title, go_to) }
            <div ref={node} class="wall" role="listbox" tabindex="0" aria-label={title}
                aria-activedescendant={format!("tile-{picked}")} {onscroll} {onkeydown}>
                <div style={format!("height:{}px", scroll.element_height() as u32)}>
                    <div class="tiles" style={place}>{ (*tiles).clone() }</div>
                </div>
            </div>
        </section>
    }
}

fn tile(WallProps { collection, picked, onpick, .. }: &WallProps, number: u32, board: &Solution) -> Html {
    let (queens, shown): (Vec<_>, _) = (board.queens().collect(), grouped(u64::from(number) + 1));
    let size = (collection.exhibit == Exhibit::Classes).then(|| board.class().len());
    let of_size = size.map(|size| format!(", {}", counted(size as u64, "solution"))).unwrap_or_default();
    let label = format!("{} {shown}: {}{of_size}", collection.noun(), collection.naming.tuple(&queens));
    html! {
        <div key={number} id={format!("tile-{number}")} role="option" aria-selected={(number == *picked).to_string()}
            title={label.clone()} aria-label={label} onclick={onpick.reform(move |_| number)}>
            { picture(thumbnail(collection.naming.n, &queens), "", None) }
            <span>{ shown }</span>
            if let Some(size) = size {
                <span class={(size < 8).then_some("small-class")}>{ format!("×{size}") }</span>
            }
        </div>
    }
}

/// The inner width and height of an element.
#[hook]
fn use_size(node: &NodeRef) -> (u32, u32) {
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
    *size
}

/// Follows the element's scrolling, and brings the picked tile into sight when it or the tiling changes.
#[hook]
fn use_scroll(node: &NodeRef, tiling: Tiling, picked: u32) -> (Scroll, Callback<Event>) {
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
