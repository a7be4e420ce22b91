//! The Slides tab.

use std::rc::Rc;

use yew::prelude::*;

use super::gif_button::GifButton;
use super::offer::print_button;
use super::sheets::Sheets;
use super::{preparing, refusal};
use crate::choice::Choice;
use crate::figure::export::{Colours, Document, Medium, SlideOptions, SlidesRequest};
use crate::jobs::Inquiry;
use crate::platform::image;
use crate::state::dialogs::DialogAction;
use crate::state::{Action, StepRange};
use crate::ui::Page;
use crate::ui::widgets::{
    CopyButton, button, choice, download_button, number_field, tabs_among, text_preview,
};

fn set(page: &Page) -> Callback<SlideOptions> {
    page.on(|options| Action::Dialog(DialogAction::SetSlides(options)))
}

/// The kind of file, and the steps that go into it.
pub fn options(page: &Page, request: &SlidesRequest) -> Html {
    let (now, set) = (request.options, set(page));
    let media =
        Medium::all().into_iter().filter(|&medium| medium != Medium::Talk || !request.talk.is_empty());
    let to = Some(now.to).filter(|&to| to < StepRange::LAST_STEP);
    html! {
        <>
            { tabs_among(media, now.medium, &set.reform(move |medium| SlideOptions { medium, ..now })) }
            if now.medium != Medium::Talk {
                { number_field(page, "From step", Some(now.from), 0..=StepRange::LAST_STEP, set.reform(move |from| SlideOptions { from, ..now })) }
                { number_field(page, "To step", to, 0..=StepRange::LAST_STEP, set.reform(move |to| SlideOptions { to, ..now })) }
                { choice("Slides", now.unit, set.reform(move |unit| SlideOptions { unit, ..now })) }
            }
        </>
    }
}

pub fn body(page: &Page, slides: &Inquiry<SlidesRequest>) -> Html {
    match (slides.question(), slides.outcome()) {
        (Some(request), Some(Ok(Ok(document)))) => {
            let SlidesRequest { options, search, .. } = request;
            offer(page, document, options.medium, search.problem.n, search.options.colours)
        }
        (_, Some(Ok(Err(error)))) => {
            let offers = error.offers.iter().map(|(label, options)| {
                button(label.clone(), page.on_click(Action::Dialog(DialogAction::SetSlides(*options)))).html()
            });
            refusal(&error.message, Some(html! { <div class="row">{ offers.collect::<Html>() }</div> }))
        }
        (_, Some(Err(cause))) => refusal(&cause.to_string(), None),
        _ => preparing(page),
    }
}

/// What is printed while the tab is open.
pub fn sheets(slides: &Inquiry<SlidesRequest>) -> Option<Html> {
    let document = slides.answer()?.as_ref().ok()?;
    matches!(slides.question()?.options.medium, Medium::Pages | Medium::Talk).then(|| {
        // Hundreds of images would each load as a document, and freeze the page. The worker has escaped the text.
        let sheet = |svg: &String| html! { <div class="slide">{ Html::from_html_unchecked(svg.clone().into()) }</div> };
        html! { <Sheets is_landscape=true>{ document.pages.iter().map(sheet).collect::<Html>() }</Sheets> }
    })
}

fn images(document: &Document, indices: impl IntoIterator<Item = usize>) -> Html {
    let image = |index: usize| {
        html! { <img src={image::svg_address(&document.pages[index])} alt={format!("Slide {}", index + 1)} /> }
    };
    indices.into_iter().map(image).collect()
}

fn offer(page: &Page, document: &Rc<Document>, medium: Medium, n: u8, colours: Colours) -> Html {
    let stem = format!("queens-{n}-slides");
    let (preview, buttons) = if medium == Medium::Beamer {
        let text = AttrValue::from(document.pages[0].clone());
        let download = download_button("Download TeX", stem + ".tex", "application/x-tex", text.clone());
        let preview = text_preview("Preview", "export-preview", &text);
        (preview, html! { <>{ download.class("primary").html() }<CopyButton {text} /></> })
    } else {
        let last = document.pages.len() - 1;
        let mut samples = vec![0, last.div_ceil(3), (2 * last).div_ceil(3), last];
        samples.dedup();
        let buttons = if medium == Medium::Gif {
            html! { <GifButton store={page.store.clone()} slides={document.clone()} name={stem + ".gif"} {colours} /> }
        } else {
            print_button()
        };
        (html! { <div class="export-preview samples">{ images(document, samples) }</div> }, buttons)
    };
    html! {
        <>
            { preview }
            <div class="row">{ buttons }<span class="hint" role="status">{ &document.summary }</span></div>
        </>
    }
}
