//! The verdict on the whole text, and how it was read.

use yew::prelude::*;

use crate::debug::check::MAX_SIZE;
use crate::debug::check::{
    Base, BoardSummary, Findings, Flaw, ListAxis, Missing, Overrides, Reading, Verdict,
};
use crate::debug::diagnosis::Diagnosis;
use crate::prose::{grouped, pluralize};
use crate::state::Action;
use crate::state::try_it::CheckAction;
use crate::ui::Page;
use crate::ui::widgets::{button, number_field};

pub fn findings(page: &Page, overrides: Overrides, findings: &Findings, likely_bug: Html) -> Html {
    html! {
        <>
            <p class="check-headline" role="status">{ findings.is_size_inferred.then(|| format!("For N = {}: ", grouped(findings.size.into()))) }{ headline(findings) }</p>
            if !findings.unreadable.is_empty() { { unreadable(findings) } }
            for remark in &findings.remarks { <p class="attack">{ remark }</p> }
            { likely_bug }
            { reading(page, overrides, &findings.reading) }
        </>
    }
}

pub fn likely_bug(Diagnosis { bug, evidence, advice, .. }: &Diagnosis) -> Html {
    html! { <p class="check-bug"><strong>{ bug }</strong>{ format!(" {evidence} {advice}") }</p> }
}

pub fn reading(page: &Page, overrides: Overrides, reading: &Reading) -> Html {
    html! {
        <div class="row check-reading">
            <p class="hint">{ &reading.words }</p>
            { switches(page, reading) }
            { undo(page, overrides) }
        </div>
    }
}

fn unreadable(findings: &Findings) -> Html {
    html! {
        <ul class="check-unreadable attack" tabindex="0" aria-label="Unreadable boards">
            for error in &findings.unreadable { <li>{ &error.message }</li> }
            if findings.unreadable_count > findings.unreadable.len() { <li>{ "Any later ones are not listed." }</li> }
        </ul>
    }
}

fn phrase(class: impl Into<Classes>, words: String) -> Html {
    html! { <strong class={class.into()}>{ words }</strong> }
}

fn lone_headline(board: BoardSummary, solution_total: Option<u64>) -> Html {
    let queens = pluralize(board.queen_count.into(), "queen");
    let total = solution_total.map(|total| match total {
        1 => " It is the only one.".to_owned(),
        _ => format!(" It is one of {}.", grouped(total)),
    });
    match board.verdict {
        Verdict::Solution => html! {
            <>{ phrase("solution", format!("A solution: {queens}, and no attack.")) }{ total }</>
        },
        Verdict::Conflict => {
            phrase("attack", format!("Not a solution: {}.", pluralize(board.attack_count, "attacking pair")))
        }
        Verdict::Partial => {
            phrase("", format!("Not yet a solution: {queens} of {}, and no attack.", grouped(board.n.into())))
        }
    }
}

/// Each board counts once, so the parts add up to the whole.
fn headline(findings: &Findings) -> Html {
    let (boards, unreadable) = (&findings.boards, findings.unreadable_count as u64);
    let all = boards.len() as u64 + unreadable;
    if all == 1 {
        return lone_headline(boards.summary(0), findings.solution_total);
    }
    let [other_size, conflicts, duplicates, partial] =
        [Flaw::OtherSize, Flaw::Conflict, Flaw::Duplicate, Flaw::Partial]
            .map(|flaw| boards.count_with(flaw) as u64);
    let solutions = boards.solution_count() as u64;
    let noun = if duplicates > 0 && solutions > 1 { "different solution" } else { "solution" };
    let missing = if let Some(Missing::Known { count, .. }) = findings.missing { Some(count) } else { None };
    let parts = [
        (solutions > 0).then(|| ("solution", pluralize(solutions, noun))),
        (conflicts > 0).then(|| ("attack", format!("{} with attacks", grouped(conflicts)))),
        (partial > 0).then(|| ("", format!("{} partial", grouped(partial)))),
        (duplicates > 0).then(|| {
            if findings.is_printed_again {
                ("", "printed twice".to_owned())
            } else {
                ("attack", pluralize(duplicates, "duplicate"))
            }
        }),
        (other_size > 0).then(|| ("", format!("{} for another N", grouped(other_size)))),
        (unreadable > 0).then(|| ("attack", format!("{} unreadable", grouped(unreadable)))),
        missing.map(|count| match count {
            0 => ("solution", "none missing".to_owned()),
            _ => ("", format!("{} missing", grouped(count))),
        }),
    ];
    html! {
        <>
            { pluralize(all, "board") }
            for (index, (class, words)) in parts.into_iter().flatten().enumerate() {
                { if index == 0 { ": " } else { ", " } }{ phrase(classes!("check-count", class), words) }
            }
        </>
    }
}

fn switches(page: &Page, reading: &Reading) -> Html {
    let base = |label, base| {
        button(label, page.on_click(Action::Check(CheckAction::SetBase(base))))
            .pressed(reading.base == Some(base))
            .html()
    };
    let set_size = page.on(move |size: u64| Action::Check(CheckAction::SetSize(size as u32)));
    let axis = |label, axis| {
        button(label, page.on_click(Action::Check(CheckAction::SetAxis(axis))))
            .pressed(reading.axis == Some(axis))
            .html()
    };
    html! {
        <>
            if reading.base.is_some() {
                <div class="tabs" role="group" aria-label="Base">
                    { base("From 0", Base::Zero) }{ base("From 1", Base::One) }
                </div>
            }
            if reading.axis.is_some() {
                <div class="tabs" role="group" aria-label="Axis">
                    { axis("By row", ListAxis::Rows) }{ axis("By column", ListAxis::Columns) }
                </div>
            }
            if let Some(size) = reading.size {
                { number_field(page, "Size", Some(size.into()), 1..=MAX_SIZE.into(), set_size) }
            }
        </>
    }
}

pub fn undo(page: &Page, overrides: Overrides) -> Option<Html> {
    let undo = button("Read it the usual way", page.on_click(Action::Check(CheckAction::ClearOverrides)));
    (overrides != Overrides::default()).then(|| undo.class("quiet").html())
}
