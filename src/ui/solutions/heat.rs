//! What holds for all solutions together: the squares that they use, and the sizes of their classes.

use yew::prelude::*;

use super::Collection;
use crate::board::Square;
use crate::prose::{grouped, pluralize};
use crate::queens::notation::Naming;
use crate::queens::symmetry::{Grouping, SolutionIndex};
use crate::ui::widgets::{arrow_square, card_head, on_key, table};

/// The most digits that can be read across the map.
const MOST_DIGITS: usize = 48;

pub fn card(Collection { index, naming, .. }: &Collection) -> Html {
    html! {
        <section class="card heat-card">
            { card_head("Solutions that use each square", Html::default()) }
            <HeatMap heat={index.heat().to_vec()} n={index.n} naming={*naming} />
            { class_table(index) }
            <p class="hint">{ "A class is a solution and all that turns and flips make of it." }</p>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct HeatMapProps {
    /// The solutions that use each square, row by row.
    heat: Vec<u32>,
    n: u8,
    naming: Naming,
}

/// A tap or the arrow keys choose a square, whose figure is spelled out below.
#[component]
fn HeatMap(HeatMapProps { heat, n, naming }: &HeatMapProps) -> Html {
    let (size, n) = (u32::from(*n), usize::from(*n));
    let cursor = use_state_eq(|| None::<Square>);
    let chosen = cursor.filter(|square| square.row.max(square.column) < size);
    let choose = Callback::from(move |square| cursor.set(Some(square)));
    let onkeydown = on_key(&choose, move |event| {
        let corner = Square::new(0, 0);
        arrow_square(chosen.unwrap_or(corner), &event.key(), size).map(|to| chosen.map_or(corner, |_| to))
    });
    let figure = |square: Square| {
        let uses = heat[(square.row * size + square.column) as usize];
        format!("{}: {}", naming.square(square), pluralize(uses.into(), "solution"))
    };
    let (least, most) =
        heat.iter().fold((u32::MAX, 0), |(least, most), &uses| (least.min(uses), most.max(uses)));
    let digits = n * most.to_string().len();
    let cell = |square: Square, uses: u32| {
        let warmth =
            if most == least { 100 } else { u64::from(uses - least) * 100 / u64::from(most - least) };
        html! {
            <td style={format!("--warmth:{warmth}")} title={figure(square)}
                class={(chosen == Some(square)).then_some("chosen-square")} onclick={choose.reform(move |_| square)}>
                <span class={(digits > MOST_DIGITS).then_some("unseen")}>{ uses.to_string() }</span>
            </td>
        }
    };
    let row = |(row, uses): (u32, &[u32])| {
        let cells = (0..).zip(uses).map(|(column, &uses)| cell(Square::new(row, column), uses));
        html! { <tr>{ cells.collect::<Html>() }</tr> }
    };
    html! {
        <>
            <table class="heat" aria-label="Heat map" style={format!("--n:{n};--digits:{digits}")} tabindex="0" {onkeydown}>
                <tbody>{ (0..).zip(heat.chunks(n)).map(row).collect::<Html>() }</tbody>
            </table>
            if least < most {
                <p class="hint heat-scale">{ grouped(least.into()) }<span />{ grouped(most.into()) }</p>
            }
            <p class={chosen.map_or("hint", |_| "now")} aria-live="polite">
                { chosen.map_or_else(|| "Pick a square to read its figure.".to_owned(), figure) }
            </p>
        </>
    }
}

fn class_table(index: &SolutionIndex) -> Html {
    let row = |name: String, classes: u32, solutions: u32| {
        vec![name.into(), grouped(classes.into()).into(), grouped(solutions.into()).into()]
    };
    let sizes = index.class_sizes().map(|(size, classes)| row(size.to_string(), classes, size * classes));
    let all = row("All".to_owned(), index.total(Grouping::Classes), index.total(Grouping::Solutions));
    table(&["Class size", "Classes", "Solutions"], sizes.chain([all]).collect())
}
