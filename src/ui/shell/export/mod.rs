//! The Export dialog. A worker writes the files that are picked, and the dialog shows them before they are saved.

mod files;
mod gif_button;
mod sheets;

use yew::prelude::*;

use crate::choice::Choice;
use crate::export::{ExportError, ExportFormat, ExportOptions};
use crate::state::dialogs::{DialogAction, ExportChange, ExportDialog};
use crate::state::{Action, Shared, StepRange};
use crate::ui::Page;
use crate::ui::widgets::{Modal, button, choice, number_field, progress, tabs_among};

pub fn export(page: &Page, dialog: &Shared<ExportDialog>) -> Html {
    let options = dialog.options();
    let change = page.on(|change| Action::Dialog(DialogAction::Export(change)));
    let outcome = dialog.export.request().zip(dialog.export.answer());
    let done = outcome.and_then(|(request, outcome)| Some((request, outcome.as_ref().ok()?)));
    html! {
        <>
            <Modal page={page.clone()} title="Export" class="wide export">
                { tabs(page, dialog, &change) }
                <div class="row">{ fields(page, dialog, &change) }</div>
                { match outcome {
                    Some((request, Ok(export))) => files::offer(page, request, export),
                    Some((_, Err(error))) => refusal(error, &change),
                    None => preparing(page),
                } }
            </Modal>
            // Always one child, or Yew would make the dialog anew and lose the focus.
            { done.map(|(_, export)| files::sheets(options.format, export)).unwrap_or_default() }
        </>
    }
}

/// Slides have one tab for all their formats, and so has the table of domains, where there are domains.
fn tabs(page: &Page, dialog: &ExportDialog, change: &Callback<ExportChange>) -> Html {
    let first_slides = if dialog.has_talk() { ExportFormat::TalkPages } else { ExportFormat::StepPages };
    let tab_of = |format: ExportFormat| match format {
        _ if format.is_slides() => (first_slides, "Slides"),
        _ if format.is_domains() => (ExportFormat::DomainsCsv, "Domains"),
        _ => (format, format.title()),
    };
    let has_domains = page.settings.problem.info().refuses.looks_ahead();
    let has_tab = |&format: &ExportFormat| {
        tab_of(format).0 == format
            && format != ExportFormat::DrawingSvg
            && (page.settings.local.is_none() || format.suits_local_search())
            && (has_domains || !format.is_domains())
    };
    let tab = |format: ExportFormat| {
        let is_open = tab_of(dialog.options().format).0 == format;
        button(tab_of(format).1, change.reform(move |_| ExportChange::Format(format))).pressed(is_open).html()
    };
    html! { <div class="tabs">{ ExportFormat::all().into_iter().filter(has_tab).map(tab).collect::<Html>() }</div> }
}

fn fields(page: &Page, dialog: &ExportDialog, change: &Callback<ExportChange>) -> Html {
    let ExportOptions { format, extent, colours, slides } = dialog.options();
    let is_sibling = |&other: &ExportFormat| match other {
        ExportFormat::TalkPages if !dialog.has_talk() => false,
        _ => (other.is_slides() && format.is_slides()) || (other.is_domains() && format.is_domains()),
    };
    let step = |label, value: u64, set: fn(u64) -> ExportChange| {
        let value = (value < StepRange::LAST_STEP).then_some(value);
        number_field(page, label, value, 0..=StepRange::LAST_STEP, change.reform(set))
    };
    html! {
        <>
            if format.has_extent() {
                { choice("Extent", extent, change.reform(ExportChange::Extent)) }
            }
            if is_sibling(&format) {
                { tabs_among(ExportFormat::all().into_iter().filter(is_sibling), format, &change.reform(ExportChange::Format)) }
            }
            if format.is_slides() && format != ExportFormat::TalkPages {
                { step("From step", slides.from, ExportChange::From) }
                { step("To step", slides.to, ExportChange::To) }
                { choice("Slides", slides.unit, change.reform(ExportChange::Unit)) }
            }
            if format.has_colours() {
                { choice("Ink", colours, change.reform(ExportChange::Colours)) }
            }
        </>
    }
}

fn refusal(error: &ExportError, change: &Callback<ExportChange>) -> Html {
    let offers = error.offers.iter().enumerate().map(|(index, offer)| {
        let taken = ExportChange::Take(offer.clone());
        let take = button(offer.label.clone(), change.reform(move |_| taken.clone()));
        if index == 0 { take.class("primary").html() } else { take.html() }
    });
    html! {
        <div class="export-note">
            <p role="alert">{ &error.message }</p>
            <div class="row">{ offers.collect::<Html>() }</div>
        </div>
    }
}

fn preparing(page: &Page) -> Html {
    html! {
        <div class="export-note">
            { progress("Preparing…".to_owned(), None) }
            { button("Cancel", page.on_click(Action::Dialog(DialogAction::Close))).html() }
        </div>
    }
}
