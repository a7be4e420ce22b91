//! The verdict on the whole text, and how it was read.

use yew::prelude::*;

use super::draft::{Draft, on};
use super::list::Filter;
use crate::check::{Axis, Base, Findings, Missing, Overrides, Reading, Verdict};
use crate::notation::{counted, grouped};
use crate::ui::Page;
use crate::ui::parts::{button, number_field};

const LARGEST_SIZE: u64 = 10_000_000;

pub fn findings(page: &Page, draft: &Draft, findings: &Findings) -> Html {
    html! {
        <>
            <p class="check-headline" role="status">{ headline(findings) }</p>
            for remark in &findings.remarks { <p class="attack">{ remark }</p> }
            <div class="row check-reading">
                <p class="hint">{ &findings.reading.words }</p>
                { switches(page, &findings.reading) }
                { undo(draft) }
            </div>
        </>
    }
}

pub fn refusal(draft: &Draft, message: &str) -> Html {
    html! {
        <>
            <h2 class="check-headline attack">{ "Not checked" }</h2>
            <p role="alert">{ message }</p>
            <div class="row">{ undo(draft) }</div>
        </>
    }
}

fn headline(findings: &Findings) -> Html {
    let phrase = |class: &'static str, words: String| html! { <strong {class}>{ words }</strong> };
    if let [board] = &findings.boards[..] {
        let queens = counted(board.queens.len() as u64, "queen");
        return match board.verdict {
            Verdict::Solution => phrase("solution", format!("A solution: {queens}, and no attack.")),
            Verdict::Conflict => phrase(
                "attack",
                format!("Not a solution: {}.", counted(board.attack_count, "attacking pair")),
            ),
            Verdict::Partial => phrase(
                "",
                format!("Not yet a solution: {queens} of {}, and no attack.", grouped(board.n.into())),
            ),
        };
    }
    let count = |filter: Filter| filter.indices(findings).count() as u64;
    let (all, conflicts, partial) = (count(Filter::All), count(Filter::Conflicts), count(Filter::Partial));
    let (solutions, duplicates) = (all - conflicts - partial, count(Filter::Duplicates));
    let missing = if let Some(Missing::Known { count, .. }) = findings.missing { Some(count) } else { None };
    let parts = [
        (solutions > 0).then(|| ("solution", counted(solutions, "solution"))),
        (conflicts > 0).then(|| ("attack", format!("{} with attacks", grouped(conflicts)))),
        (partial > 0).then(|| ("", format!("{} partial", grouped(partial)))),
        (duplicates > 0).then(|| ("attack", counted(duplicates, "duplicate"))),
        missing.map(|count| match count {
            0 => ("solution", "none missing".to_owned()),
            _ => ("attack", format!("{} missing", grouped(count))),
        }),
    ];
    html! {
        <>
            { counted(all, "board") }
            for (index, (class, words)) in parts.into_iter().flatten().enumerate() {
                { if index == 0 { ": " } else { ", " } }{ phrase(class, words) }
            }
        </>
    }
}

fn switches(page: &Page, reading: &Reading) -> Html {
    let base = |label, base| {
        button(label, on(move |draft, _| draft.overrides.base = Some(base)))
            .pressed(reading.base == Some(base))
            .html()
    };
    let set_size = on(|draft, size: u64| draft.overrides.size = Some(size as u32));
    let axis = |label, axis| {
        button(label, on(move |draft, _| draft.overrides.axis = Some(axis)))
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
                    { axis("By row", Axis::Rows) }{ axis("By column", Axis::Columns) }
                </div>
            }
            if let Some(size) = reading.size {
                { number_field(page, "Size", Some(size.into()), 1..=LARGEST_SIZE, set_size) }
            }
        </>
    }
}

fn undo(draft: &Draft) -> Option<Html> {
    let undo = button("Undo my switches", on(|draft, _| draft.overrides = Overrides::default()));
    (draft.overrides != Overrides::default()).then(|| undo.class("quiet").html())
}
