//! The Export dialog. A worker writes the file that is picked, and the dialog shows it before it is saved.

mod offer;

use yew::prelude::*;

use crate::search::Moment;
use crate::state::{Action, Model};
use crate::ui::PageProps;
use crate::ui::parts::{Modal, button, choice, progress, tabs, use_job};
use crate::work::Answer;
use crate::work::export::{Colours, Extent, Product, Wish};
use offer::Offer;

#[component]
pub fn Export(PageProps { page }: &PageProps) -> Html {
    let wish = use_state(|| first_wish(&page.model));
    let (now, job) = (*wish, page.model.export_job(*wish));
    let outcome = use_job(&page.store, Some(job.clone()));
    // A file can be megabytes, so it is prepared once and not at every redraw.
    let offer = use_memo((job, outcome.is_some()), |_| match outcome.as_deref() {
        Some(Ok(Answer::Export(Ok(document)))) => {
            Some(Offer::new(document, now.product, page.model.settings.problem.n))
        }
        _ => None,
    });
    let set = Callback::from(move |picked| wish.set(picked));
    let problem = |message: &str, remedy: Option<Html>| {
        html! {
            <div class="export-note"><p role="alert">{ message }</p>{ remedy }</div>
        }
    };
    let body = match (&*offer, outcome.as_deref()) {
        (Some(offer), _) => offer.html(page),
        (_, Some(Ok(Answer::Export(Err(refusal))))) => {
            let fold =
                button("Export it folded", set.reform(move |_| Wish { extent: Extent::Folded, ..now }));
            problem(&refusal.message, refusal.offers_folded.then(|| fold.class("primary").html()))
        }
        (_, Some(Err(cause))) => problem(cause, None),
        _ => html! {
            <div class="export-note">
                { progress("Preparing…".to_owned(), None) }
                { button("Cancel", page.on_click(Action::Show(None))).html() }
            </div>
        },
    };
    html! {
        <>
            <Modal page={page.clone()} title="Export" class="wide export">
                { tabs(now.product, &set.reform(move |product| Wish { product, ..now })) }
                <div class="row">
                    if !matches!(now.product, Product::BoardSvg | Product::Worksheet) {
                        { choice("Extent", now.extent, set.reform(move |extent| Wish { extent, ..now })) }
                    }
                    if !matches!(now.product, Product::StepsCsv | Product::SolutionsText) {
                        { choice("Ink", now.colours, set.reform(move |colours| Wish { colours, ..now })) }
                    }
                </div>
                { body }
            </Modal>
            // What a printer gets in place of the page. A dialog cannot break into pages, so it lies outside.
            <div class="sheets">{ offer.as_ref().as_ref().map(Offer::images) }</div>
        </>
    }
}

/// Before the first step there is nothing on screen yet, so the finished tree is what is wanted.
fn first_wish(model: &Model) -> Wish {
    let has_begun = model.climb.is_some() || model.player().walk.moment() != Moment::default();
    Wish {
        product: if model.climb.is_some() { Product::BoardSvg } else { Product::TreeSvg },
        extent: if has_begun { Extent::Screen } else { Extent::Whole },
        colours: Colours::Full,
    }
}
