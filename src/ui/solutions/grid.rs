//! The scrolling grid of little boards. Only the rows in sight exist.

use yew::prelude::*;

use super::Collection;
use super::tiling::{use_scroll, use_tiling};
use crate::prose::{grouped, pluralize};
use crate::queens::picture::thumbnail;
use crate::queens::symmetry::{Grouping, Solution};
use crate::state::Action;
use crate::state::solutions::GalleryAction;
use crate::ui::Page;
use crate::ui::widgets::{card_head, number_field, on_key, picture, step_buttons};

/// Rows beyond each edge of the window, as the browser scrolls before it tells the page.
const SPARE_ROWS: u32 = 2;

#[derive(PartialEq, Properties)]
pub struct GridProps {
    pub page: Page,
    pub collection: Collection,
    pub picked: u32,
    pub onpick: Callback<u32>,
    pub onopen: Callback<()>,
}

#[component]
pub fn SolutionGrid(props: &GridProps) -> Html {
    let (collection, picked) = (&props.collection, props.picked);
    let node = use_node_ref();
    let total = collection.index.total(collection.grouping);
    let tiling = use_tiling(&node, total);
    let (scroll, onscroll) = use_scroll(&node, tiling, picked);

    let first_row = ((scroll.top() / tiling.top_of(1)) as u32).saturating_sub(SPARE_ROWS);
    let end_row = first_row + tiling.rows_in_sight() + 2 * (SPARE_ROWS + 1);
    let numbers = first_row * tiling.columns..end_row * tiling.columns;
    let tiles = use_memo((collection.clone(), numbers, picked), |(_, numbers, _)| {
        let boards = collection.index.boards(collection.grouping, numbers.clone());
        numbers.clone().zip(&boards).map(|(number, board)| tile(props, number, board)).collect::<Html>()
    });

    let onopen = props.onopen.clone();
    let onkeydown = on_key(&props.onpick, move |event| {
        if event.key() == "Enter" {
            onopen.emit(());
        }
        tiling.after_key(picked, &event.key())
    });
    let title = match (collection.grouping, total) {
        (Grouping::Solutions, _) => pluralize(total.into(), "solution"),
        (Grouping::Classes, 1) => "1 class".to_owned(),
        (Grouping::Classes, _) => format!("{} classes", grouped(total.into())),
    };
    let set_number = props.onpick.reform(|number| number as u32 - 1);
    let go_to = html! {
        <>
            { step_buttons(&collection.noun().to_ascii_lowercase(), picked, total, &props.page.on(|way| Action::Gallery(GalleryAction::Step(way)))) }
            { number_field(&props.page, collection.noun(), Some(u64::from(picked) + 1), 1..=total.into(), set_number) }
        </>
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

fn tile(GridProps { collection, picked, onpick, .. }: &GridProps, number: u32, board: &Solution) -> Html {
    let (queens, shown): (Vec<_>, _) = (board.queens().collect(), grouped(u64::from(number) + 1));
    let size = (collection.grouping == Grouping::Classes).then(|| board.class().len());
    let of_size = size.map(|size| format!(", {}", pluralize(size as u64, "solution"))).unwrap_or_default();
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
