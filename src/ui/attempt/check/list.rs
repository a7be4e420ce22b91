//! The boards of a long text, a page at a time, and the solutions that it lacks.

use yew::prelude::*;

use super::draft::{Draft, on};
use super::{chosen, naming};
use crate::board::Square;
use crate::check::{Axis, Board, Findings, Missing, Verdict};
use crate::notation::{Labels, counted, grouped};
use crate::scene::board::thumbnail;
use crate::ui::parts::{Icon, button, picture};

const SHEET: usize = 50;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Conflicts,
    Partial,
    Duplicates,
}

impl Filter {
    const TITLES: [(Self, &str); 4] = [
        (Self::All, "All"),
        (Self::Conflicts, "With attacks"),
        (Self::Partial, "Partial"),
        (Self::Duplicates, "Duplicates"),
    ];

    pub fn indices(self, findings: &Findings) -> impl Iterator<Item = usize> {
        let admits = move |board: &Board| match self {
            Self::All => true,
            Self::Conflicts => board.verdict == Verdict::Conflict,
            Self::Partial => board.verdict == Verdict::Partial,
            Self::Duplicates => board.duplicate_of.is_some(),
        };
        (0..findings.boards.len()).filter(move |&index| admits(&findings.boards[index]))
    }
}

pub fn card(draft: &Draft, findings: &Findings, labels: Labels) -> Html {
    // Mending the text can empty the filter that is on.
    let filter = if draft.filter.indices(findings).next().is_some() { draft.filter } else { Filter::All };
    let tab = |(each, title): (Filter, &'static str)| {
        let first = each.indices(findings).next()?;
        let pick = on(move |draft, _| (draft.filter, draft.sheet, draft.chosen) = (each, 0, Some(first)));
        Some(button(title, pick).pressed(each == filter).html())
    };
    let count = filter.indices(findings).count();
    let last = (count - 1) / SHEET;
    let sheet = draft.sheet.min(last);
    let turn =
        |label, icon, to: usize| button(label, on(move |draft, _| draft.sheet = to)).only_icon(icon).html();
    let [from, to, of] =
        [sheet * SHEET + 1, count.min((sheet + 1) * SHEET), count].map(|number| grouped(number as u64));
    let chosen = chosen::index(findings, draft.chosen);
    let shown = filter.indices(findings).skip(sheet * SHEET).take(SHEET);
    let rows: Html = shown.map(|index| row(findings, labels, index, index == chosen)).collect();
    let tabs: Html = Filter::TITLES.into_iter().filter_map(tab).collect();
    html! {
        <section class="card check-list">
            <div class="tabs" role="group" aria-label="Boards to list">{ tabs }</div>
            <div class="check-rows">{ rows }</div>
            if last > 0 {
                <div class="row check-pager">
                    { turn("First page", Icon::START, 0) }
                    { turn("Previous page", Icon::BACK, sheet.saturating_sub(1)) }
                    <span class="hint">{ format!("{from}–{to} of {of}") }</span>
                    { turn("Next page", Icon::STEP, last.min(sheet + 1)) }
                    { turn("Last page", Icon::END, last) }
                </div>
            }
            { missing(findings, labels) }
        </section>
    }
}

fn row(findings: &Findings, labels: Labels, index: usize, is_chosen: bool) -> Html {
    let board = &findings.boards[index];
    let (class, verdict) = match (board.verdict, board.duplicate_of) {
        (Verdict::Conflict, _) => ("attack", counted(board.attack_count, "attack")),
        (_, Some(first)) => ("attack", format!("same as {}", grouped(u64::from(first) + 1))),
        (Verdict::Solution, _) => ("solution", "solution".to_owned()),
        (Verdict::Partial, _) => ("", "partial".to_owned()),
    };
    html! {
        <button key={index} type="button" aria-current={is_chosen.then_some("true")}
            onclick={on(move |draft, _| draft.chosen = Some(index))}>
            <span class="hint">{ grouped(index as u64 + 1) }</span>
            <span class="tuple">{ tuple(findings, labels, board.n, &board.queens) }</span>
            <span {class}>{ verdict }</span>
        </button>
    }
}

/// The queens along the user's own axis, or just their number where a short tuple cannot hold them.
fn tuple(findings: &Findings, labels: Labels, n: u32, queens: &[Square]) -> String {
    let is_turned = findings.reading.axis == Some(Axis::Columns) && labels != Labels::Chess;
    let turn = |&queen: &Square| if is_turned { Square::new(queen.column, queen.row) } else { queen };
    let mut lines_taken = 0_u64;
    let has_own_line = |queen: Square| {
        let line = 1 << queen.row;
        lines_taken ^= line;
        lines_taken & line != 0
    };
    if n > chosen::MAX_DETAILED_N || queens.is_empty() || !queens.iter().map(turn).all(has_own_line) {
        return counted(queens.len() as u64, "queen");
    }
    naming(findings, labels, n).tuple(&queens.iter().map(turn).collect::<Vec<_>>())
}

fn missing(findings: &Findings, labels: Labels) -> Option<Html> {
    let Missing::Known { total, count, first } = findings.missing.as_ref()? else {
        return Some(
            html! { <p class="hint">{ "These boards are too large to look for missing solutions." }</p> },
        );
    };
    let n = first.first()?.len() as u32;
    let cut =
        if *count > first.len() as u64 { format!(" (the first {})", first.len()) } else { String::new() };
    Some(html! {
        <>
            <h3>{ format!("Missing: {} of {}{cut}", grouped(*count), counted(*total, "solution")) }</h3>
            <ul class="check-missing" tabindex="0" aria-label="Missing solutions">
                for queens in first {
                    <li>{ picture(thumbnail(n, queens), "", None) }{ tuple(findings, labels, n, queens) }</li>
                }
            </ul>
        </>
    })
}
