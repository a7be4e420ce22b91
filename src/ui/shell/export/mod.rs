//! The Export dialog. A worker writes the file that is picked, and the dialog shows it before it is saved.

mod gif_button;
mod offer;
mod sheets;
mod slides;

use yew::prelude::*;

use crate::choice::Choice;
use crate::figure::export::{Alternative, ExportFormat, ExportOptions, Extent};
use crate::state::dialogs::{DialogAction, ExportDialog};
use crate::state::{Action, Shared};
use crate::ui::Page;
use crate::ui::widgets::{Modal, button, choice, progress, tabs_among};
use offer::Offer;

pub fn export(page: &Page, dialog: &Shared<ExportDialog>) -> Html {
    let now = dialog.options;
    let document = dialog.file.answer().and_then(|answer| answer.as_ref().ok());
    let offer = document.map(|document| Offer::new(document, now.format, dialog.n));
    let set = page.on(|options| Action::Dialog(DialogAction::SetExport(options)));
    let body = match (&offer, dialog.file.outcome()) {
        _ if now.format == ExportFormat::Slides => slides::body(page, &dialog.slides),
        (Some(offer), _) => offer.html(page),
        (_, Some(Ok(Err(error)))) => {
            let fold = button(
                "Export it folded",
                set.reform(move |_| ExportOptions { extent: Extent::Folded, ..now }),
            );
            let other = error.alternative.as_ref().map(|Alternative { label, problem }| {
                let action = DialogAction::ExportInstead(now, problem.clone());
                button(label.clone(), page.on_click(Action::Dialog(action)))
            });
            let remedy = other.or(error.offers_folded.then_some(fold));
            refusal(&error.message, remedy.map(|remedy| remedy.class("primary").html()))
        }
        (_, Some(Err(cause))) => refusal(&cause.to_string(), None),
        _ => preparing(page),
    };
    let set_format = set.reform(move |format| ExportOptions { format, ..now });
    // The table of domains has one tab for its three formats, and only where there are domains.
    let has_domains = page.settings.problem.info().refuses.looks_ahead();
    let has_tab =
        |format: &ExportFormat| !format.is_domains() || (has_domains && *format == ExportFormat::DomainsCsv);
    let tab = if now.format.is_domains() { ExportFormat::DomainsCsv } else { now.format };
    html! {
        <>
            <Modal page={page.clone()} title="Export" class="wide export">
                { tabs_among(ExportFormat::all().into_iter().filter(has_tab), tab, &set_format) }
                <div class="row">
                    { dialog.slides.question().map(|request| slides::options(page, request)) }
                    if !matches!(now.format, ExportFormat::BoardSvg | ExportFormat::FigureSvg) && !now.format.is_handout() {
                        { choice("Extent", now.extent, set.reform(move |extent| ExportOptions { extent, ..now })) }
                    }
                    if now.format.is_domains() {
                        { table_formats(now.format, &set_format) }
                    } else if !matches!(now.format, ExportFormat::StepsCsv | ExportFormat::SolutionsText | ExportFormat::ModelAnswer) {
                        { choice("Ink", now.colours, set.reform(move |colours| ExportOptions { colours, ..now })) }
                    }
                </div>
                { body }
            </Modal>
            // Always one child, or Yew would make the dialog anew and lose the focus.
            { offer.as_ref().map(Offer::sheets).or_else(|| slides::sheets(&dialog.slides)).unwrap_or_default() }
        </>
    }
}

fn table_formats(now: ExportFormat, set: &Callback<ExportFormat>) -> Html {
    let formats = [
        ("CSV", ExportFormat::DomainsCsv),
        ("Text", ExportFormat::DomainsText),
        ("LaTeX", ExportFormat::DomainsTex),
    ];
    let each = |(name, format): (&'static str, ExportFormat)| {
        button(name, set.reform(move |_| format)).pressed(format == now).html()
    };
    formats.into_iter().map(each).collect()
}

fn refusal(message: &str, remedy: Option<Html>) -> Html {
    html! { <div class="export-note"><p role="alert">{ message }</p>{ remedy }</div> }
}

fn preparing(page: &Page) -> Html {
    html! {
        <div class="export-note">
            { progress("Preparing…".to_owned(), None) }
            { button("Cancel", page.on_click(Action::Dialog(DialogAction::Close))).html() }
        </div>
    }
}
