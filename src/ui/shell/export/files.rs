//! Finished files, with their preview and the ways to take them away.

use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::gif_button::GifButton;
use super::sheets::Sheets;
use crate::export::{Export, ExportFile, ExportFormat, ExportRequest, FileKind};
use crate::platform::{embedding, image};
use crate::ui::Page;
use crate::ui::widgets::{CopyButton, button, download_button, text_preview};

pub fn offer(page: &Page, request: &ExportRequest, export: &Rc<Export>) -> Html {
    let (format, first) = (request.options.format, &export.files[0]);
    let text = || AttrValue::from(first.text.clone());
    let download = || {
        download_button(
            format!("Download {}", first.kind.title()),
            first.name(),
            first.kind.media_type(),
            text(),
        )
    };
    let print = || button("Print", Callback::from(|_| embedding::print())).class("primary").html();
    let buttons = match first.kind {
        _ if format == ExportFormat::StepsGif => html! {
            <GifButton store={page.store.clone()} slides={export.clone()} name={request.stem("slides") + ".gif"}
                colours={request.options.colours} />
        },
        FileKind::Svg if format.is_printed() => print(),
        _ if format.is_printed() => html! { <>{ print() }{ download().html() }</> },
        FileKind::Svg => html! { <>{ download().class("primary").html() }{ png_button(page, export) }</> },
        _ => html! { <>{ download().class("primary").html() }<CopyButton text={text()} /></> },
    };
    html! {
        <>
            if let Some(article) = export.of_kind(FileKind::Article).next() {
                <section class="export-preview" aria-label="Preview" tabindex="0">{ markup(article) }</section>
            } else if first.kind != FileKind::Svg {
                { text_preview("Preview", "export-preview", &text()) }
            } else if format.is_slides() {
                <div class="export-preview samples">{ samples(export) }</div>
            } else {
                <div class="export-preview">{ images(export) }</div>
            }
            <div class="row">{ buttons }<span class="hint" role="status">{ &export.summary }</span></div>
        </>
    }
}

/// What is printed while the dialog is open. Plain text has no sheets.
pub fn sheets(format: ExportFormat, export: &Export) -> Html {
    html! {
        if let Some(article) = export.of_kind(FileKind::Article).next() {
            <Sheets is_landscape=false>{ markup(article) }</Sheets>
        } else if format.is_slides() && format.is_printed() {
            // Hundreds of images would each load as a document, and freeze the page.
            <Sheets is_landscape=true is_lazy=true>for file in &export.files { <div class="slide">{ markup(file) }</div> }</Sheets>
        } else if export.files[0].kind == FileKind::Svg && !format.is_slides() {
            <Sheets is_landscape=true>{ images(export) }</Sheets>
        }
    }
}

/// The writers escape all text, so their markup is safe to insert.
fn markup(file: &ExportFile) -> Html {
    Html::from_html_unchecked(file.text.clone().into())
}

fn image(file: &ExportFile, alt: impl Into<AttrValue>) -> Html {
    html! { <img src={image::svg_address(&file.text)} alt={alt.into()} /> }
}

fn images(export: &Export) -> Html {
    export.files.iter().zip(["Preview", "Answer key"]).map(|(file, alt)| image(file, alt)).collect()
}

/// The first slide, the last, and two between.
fn samples(export: &Export) -> Html {
    let last = export.files.len() - 1;
    let mut indices = vec![0, last.div_ceil(3), (2 * last).div_ceil(3), last];
    indices.dedup();
    // As images they would each load as a document, which holds the page up.
    indices.into_iter().map(|index| html! { <div>{ markup(&export.files[index]) }</div> }).collect()
}

fn png_button(page: &Page, export: &Rc<Export>) -> Html {
    let (store, export) = (page.store.clone(), export.clone());
    let save = move |_| {
        let (store, export) = (store.clone(), export.clone());
        spawn_local(async move { store.save_as_png(&export.files[0]).await });
    };
    button("Download PNG", save.into()).html()
}
