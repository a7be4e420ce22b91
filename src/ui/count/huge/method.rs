//! What the method does, and what it took.

use yew::prelude::*;

use crate::jobs::HugeSolution;
use crate::prose::{grouped, pluralize};
use crate::ui::widgets::{card_head, counters, paragraphs};

pub fn outcome(n: u32, HugeSolution { effort, solving_ms, checking_ms, .. }: &HugeSolution) -> Html {
    let time = |ms: u64| if ms == 0 { "under 1\u{a0}ms".to_owned() } else { grouped(ms) + "\u{a0}ms" };
    html! {
        <>
            <p class="huge-headline">{ format!("{} placed in {}.", pluralize(n.into(), "queen"), time(*solving_ms)) }</p>
            <p>
                <strong class="solution">{ "The check passed" }</strong>
                { format!(" in {}: no two share a row, a column or a diagonal.", time(*checking_ms)) }
            </p>
            { counters(&[
                ("tries", Some(effort.tries)),
                ("repairs", Some(effort.repairs.into())),
                ("restarts", Some(effort.restarts.into())),
            ]) }
        </>
    }
}

pub fn method_card() -> Html {
    html! {
        <section class="card huge-method">
            { card_head("Local search, after Sosič and Gu", Html::default()) }
            { paragraphs(&[
                ("Place.", "The columns are shuffled, and each row takes the next unused one that is safe. \
                    No choice is undone."),
                ("Repair.", "A few rows near the end find none. Each swaps columns with a random queen, so that \
                    both are safe. If that fails, the search restarts."),
                ("Check.", "Separate code marks every queen’s column and diagonals, and counts the marks."),
            ]) }
            <p class="hint">
                { "The download lists each row’s column. \
                   Debug reads it up to nearly two million queens." }
            </p>
        </section>
    }
}
