//! The Export dialog. A worker writes the files that are picked, and the dialog shows them before they are saved.

mod files;
mod gif_button;
mod sheets;

use yew::prelude::*;

use crate::choice::Choice;
use crate::export::{ExportError, ExportFormat, ExportGroup, ExportOptions};
use crate::state::dialogs::{DialogAction, ExportChange, ExportDialog};
use crate::state::{Action, Shared, StepRange};
use crate::ui::Page;
use crate::ui::widgets::{Modal, button, choice, number_field, progress};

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

/// The formats of a group that this search has.
fn formats(page: &Page, dialog: &ExportDialog, group: ExportGroup) -> Vec<ExportFormat> {
    let settings = &page.settings;
    let is_offered = |&format: &ExportFormat| match format {
        ExportFormat::DrawingSvg => false,
        ExportFormat::TalkPages => dialog.has_talk(),
        _ if settings.local.is_some() => format.suits_local_search(),
        _ => !format.is_domains() || settings.problem.info().refuses.looks_ahead(),
    };
    ExportFormat::all().into_iter().filter(|format| format.group() == group).filter(is_offered).collect()
}

fn tabs(page: &Page, dialog: &ExportDialog, change: &Callback<ExportChange>) -> Html {
    let format = dialog.options().format;
    let tab = |group: ExportGroup| {
        let first = *formats(page, dialog, group).first()?;
        Some(
            button(group.title(), change.reform(move |_| ExportChange::Format(first)))
                .pressed(format.group() == group)
                .html(),
        )
    };
    let format_tab = |each: ExportFormat| {
        let title = match (each, page.settings.is_about_queens()) {
            (ExportFormat::BoardSvg, false) => "Problem",
            (ExportFormat::FigureSvg, false) => "Problem and tree",
            _ => each.title(),
        };
        button(title, change.reform(move |_| ExportChange::Format(each))).pressed(each == format).html()
    };
    html! {
        <>
            <div class="tabs export-groups">{ ExportGroup::all().into_iter().filter_map(tab).collect::<Html>() }</div>
            <div class="tabs">{ formats(page, dialog, format.group()).into_iter().map(format_tab).collect::<Html>() }</div>
        </>
    }
}

fn fields(page: &Page, dialog: &ExportDialog, change: &Callback<ExportChange>) -> Html {
    let ExportOptions { format, extent, colours, slides } = dialog.options();

    let step = |label, value: u64, set: fn(u64) -> ExportChange| {
        let value = (value < StepRange::LAST_STEP).then_some(value);
        number_field(page, label, value, 0..=StepRange::LAST_STEP, change.reform(set))
    };
    html! {
        <>
            if format.has_extent() {
                { choice("Show", extent, change.reform(ExportChange::Extent)) }
            }

            if format.is_slides() && format != ExportFormat::TalkPages {
                { step("From step", slides.from, ExportChange::From) }
                { step("To step", slides.to, ExportChange::To) }
                { choice("Slides", slides.unit, change.reform(ExportChange::Unit)) }
            }
            if format.has_colours() {
                { choice("Colours", colours, change.reform(ExportChange::Colours)) }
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
