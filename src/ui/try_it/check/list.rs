//! The boards of a long text, a page at a time, and the solutions that it lacks.

use yew::prelude::*;

use super::{chosen, naming};
use crate::board::Square;
use crate::choice::Choice;
use crate::debug::check::{BoardSummary, Findings, Flaw, ListAxis, Missing};
use crate::prose::{grouped, pluralize};
use crate::queens::notation::Labels;
use crate::queens::picture::thumbnail;
use crate::state::try_it::{CheckAction, Checker, Filter};
use crate::ui::widgets::{Icon, button, picture};

const PAGE_LENGTH: usize = Checker::PAGE_LENGTH;

pub fn card(checker: &Checker, findings: &Findings, labels: Labels, send: &Callback<CheckAction>) -> Html {
    let boards = &findings.boards;
    let filter = checker.filter_in_use();
    let tab = |each: Filter| {
        each.nth(boards, 0)?;
        let pick = send.reform(move |_| CheckAction::Filter(each));
        Some(button(each.title(), pick).pressed(each == filter).html())
    };
    let count = filter.count(boards);
    let last = checker.last_page();
    let list_page = checker.list_page.min(last);
    let turn = |label, icon, pages: isize| {
        button(label, send.reform(move |_| CheckAction::TurnPages(pages))).only_icon(icon).html()
    };
    let [from, to, of] = [list_page * PAGE_LENGTH + 1, count.min((list_page + 1) * PAGE_LENGTH), count]
        .map(|number| grouped(number as u64));
    let chosen = checker.chosen().map(|chosen| chosen.index);
    let shown = (list_page * PAGE_LENGTH..).take(PAGE_LENGTH).map_while(|rank| filter.nth(boards, rank));
    let rows: Html = shown.map(|index| row(findings, labels, index, Some(index) == chosen, send)).collect();
    let tabs: Html = Filter::all().into_iter().filter_map(tab).collect();
    html! {
        <section class="card check-list">
            <div class="tabs" role="group" aria-label="Boards to list">{ tabs }</div>
            <div class="check-rows">{ rows }</div>
            if last > 0 {
                <div class="row check-pager">
                    { turn("First page", Icon::START, isize::MIN) }
                    { turn("Previous page", Icon::BACK, -1) }
                    <span class="hint">{ format!("{from}–{to} of {of}") }</span>
                    { turn("Next page", Icon::STEP, 1) }
                    { turn("Last page", Icon::END, isize::MAX) }
                </div>
            }
            { missing(findings, labels) }
        </section>
    }
}

fn row(
    findings: &Findings,
    labels: Labels,
    index: usize,
    is_chosen: bool,
    send: &Callback<CheckAction>,
) -> Html {
    let BoardSummary { n, flaw, queen_count, attack_count, duplicate_of, .. } =
        findings.boards.summary(index);
    let (class, verdict) = match (flaw, duplicate_of) {
        (Some(Flaw::OtherSize), _) => ("", format!("N = {}", grouped(n.into()))),
        (Some(Flaw::Conflict), _) => ("attack", pluralize(attack_count, "attack")),
        (_, Some(first)) => ("attack", format!("same as {}", grouped(u64::from(first) + 1))),
        (Some(_), None) => ("", "partial".to_owned()),
        (None, None) => ("solution", "solution".to_owned()),
    };
    let queens = if n > chosen::MAX_DETAILED_N {
        pluralize(queen_count.into(), "queen")
    } else {
        tuple(findings, labels, n, &findings.boards.board(index).queens)
    };
    html! {
        <button key={index} type="button" aria-current={is_chosen.then_some("true")}
            onclick={send.reform(move |_| CheckAction::Pick(index))}>
            <span class="hint">{ grouped(index as u64 + 1) }</span>
            <span class="tuple">{ queens }</span>
            <span {class}>{ verdict }</span>
        </button>
    }
}

/// The queens along the user's own axis, or just their number where a short tuple cannot hold them.
fn tuple(findings: &Findings, labels: Labels, n: u32, queens: &[Square]) -> String {
    let is_turned = findings.reading.axis == Some(ListAxis::Columns) && labels != Labels::Chess;
    let turn = |&queen: &Square| if is_turned { Square::new(queen.column, queen.row) } else { queen };
    let mut lines_taken = 0_u64;
    let has_own_line = |queen: Square| {
        let line = 1 << queen.row;
        lines_taken ^= line;
        lines_taken & line != 0
    };
    if queens.is_empty() || !queens.iter().map(turn).all(has_own_line) {
        return pluralize(queens.len() as u64, "queen");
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
            <h3>{ format!("Missing: {} of {}{cut}", grouped(*count), pluralize(*total, "solution")) }</h3>
            <ul class="check-missing" tabindex="0" aria-label="Missing solutions">
                for queens in first {
                    <li>{ picture(thumbnail(n, queens), "", None) }{ tuple(findings, labels, n, queens) }</li>
                }
            </ul>
        </>
    })
}
