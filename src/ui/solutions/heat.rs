//! What holds for all solutions together: the squares that they use, and the sizes of their classes.

use yew::prelude::*;

use super::Collection;
use crate::board::Square;
use crate::solvers::symmetry::{Grouping, SolutionIndex};
use crate::text::notation::{grouped, pluralize};
use crate::ui::widgets::{card_head, table};

/// The most digits that can be read across the map.
const MOST_DIGITS: usize = 48;

pub fn card(Collection { index, naming, .. }: &Collection) -> Html {
    let (heat, n) = (index.heat(), usize::from(index.n));
    let (least, most) =
        heat.iter().fold((u32::MAX, 0), |(least, most), &uses| (least.min(uses), most.max(uses)));
    let digits = n * most.to_string().len();
    let cell = |square: Square, uses: u32| {
        let warmth =
            if most == least { 100 } else { u64::from(uses - least) * 100 / u64::from(most - least) };
        let title = format!("{}: {}", naming.square(square), pluralize(uses.into(), "solution"));
        html! {
            <td style={format!("--warmth:{warmth}")} {title}>
                <span class={(digits > MOST_DIGITS).then_some("unseen")}>{ uses.to_string() }</span>
            </td>
        }
    };
    let row = |(row, uses): (u32, &[u32])| {
        let cells = (0..).zip(uses).map(|(column, &uses)| cell(Square::new(row, column), uses));
        html! { <tr>{ cells.collect::<Html>() }</tr> }
    };
    html! {
        <section class="card heat-card">
            { card_head("Solutions that use each square", Html::default()) }
            <table class="heat" aria-label="Heat map" style={format!("--n:{n};--digits:{digits}")}>
                <tbody>{ (0..).zip(heat.chunks(n)).map(row).collect::<Html>() }</tbody>
            </table>
            if least < most {
                <p class="hint heat-scale">{ grouped(least.into()) }<span />{ grouped(most.into()) }</p>
            }
            { class_table(index) }
            <p class="hint">{ "A class is a solution and all that turns and flips make of it." }</p>
        </section>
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
