use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::sheets::Sheets;
use crate::figure::export::{Document, ExportFormat};
use crate::platform::{image, transfer, window};
use crate::state::dialogs::DialogAction;
use crate::state::{Action, Notice};
use crate::ui::Page;
use crate::ui::widgets::{CopyButton, button, download_button, text_preview};

/// A finished file, with its preview and the ways to take it away.
pub struct Offer {
    format: ExportFormat,
    n: u8,
    text: AttrValue,
    /// The address of each page, if the file is a picture.
    pictures: Vec<AttrValue>,
    /// The markup of a model answer, which the worker has escaped.
    article: Option<AttrValue>,
    summary: AttrValue,
}

impl Offer {
    pub fn new(document: &Document, format: ExportFormat, n: u8) -> Self {
        let is_picture = matches!(
            format,
            ExportFormat::TreeSvg
                | ExportFormat::BoardSvg
                | ExportFormat::FigureSvg
                | ExportFormat::Worksheet
        );
        let pictures =
            document.pages.iter().filter(|_| is_picture).map(|svg| image::svg_address(svg).into()).collect();
        Self {
            format,
            n,
            text: document.pages[0].clone().into(),
            pictures,
            article: (format == ExportFormat::ModelAnswer).then(|| document.pages[1].clone().into()),
            summary: document.summary.clone().into(),
        }
    }

    pub fn html(&self, page: &Page) -> Html {
        html! {
            <>
                if let Some(article) = &self.article {
                    <section class="export-preview" aria-label="Preview" tabindex="0">
                        { Html::from_html_unchecked(article.clone()) }
                    </section>
                } else if self.pictures.is_empty() {
                    { text_preview("Preview", "export-preview", &self.text) }
                } else {
                    <div class="export-preview">{ self.images() }</div>
                }
                <div class="row">
                    { self.buttons(page) }
                    <span class="hint" role="status">{ &self.summary }</span>
                </div>
            </>
        }
    }

    /// What is printed while the dialog is open. Plain text has no sheets.
    pub fn sheets(&self) -> Html {
        html! {
            if let Some(article) = &self.article {
                <Sheets is_landscape=false>{ Html::from_html_unchecked(article.clone()) }</Sheets>
            } else if !self.pictures.is_empty() {
                <Sheets is_landscape=true>{ self.images() }</Sheets>
            }
        }
    }

    fn images(&self) -> Html {
        let image = |(src, alt): (&AttrValue, &'static str)| html! { <img src={src.clone()} {alt} /> };
        self.pictures.iter().zip(["Preview", "Answer key"]).map(image).collect()
    }

    fn buttons(&self, page: &Page) -> Html {
        let (label, subject, extension, media_type) = match self.format {
            ExportFormat::TreeSvg => ("Download SVG", "tree", "svg", "image/svg+xml"),
            ExportFormat::BoardSvg => ("Download SVG", "board", "svg", "image/svg+xml"),
            ExportFormat::FigureSvg => ("Download SVG", "figure", "svg", "image/svg+xml"),
            ExportFormat::TreeTikz => ("Download TeX", "tree", "tex", "application/x-tex"),
            ExportFormat::TreeDot => ("Download DOT", "tree", "dot", "text/vnd.graphviz"),
            ExportFormat::StepsCsv => ("Download CSV", "steps", "csv", "text/csv"),
            ExportFormat::DomainsCsv => ("Download CSV", "domains", "csv", "text/csv"),
            ExportFormat::DomainsText => ("Download text", "domains", "txt", "text/plain"),
            ExportFormat::DomainsTex => ("Download TeX", "domains", "tex", "application/x-tex"),
            ExportFormat::SolutionsText => ("Download text", "solutions", "txt", "text/plain"),
            ExportFormat::ModelAnswer => ("Download HTML", "answer", "html", "text/html"),
            ExportFormat::Worksheet | ExportFormat::Slides => return print_button(),
        };
        let stem = format!("queens-{}-{subject}", self.n);
        let download = download_button(label, format!("{stem}.{extension}"), media_type, self.text.clone());
        if self.format.is_handout() {
            return html! { <>{ print_button() }{ download.html() }</> };
        }
        html! {
            <>
                { download.class("primary").html() }
                if let Some(address) = self.pictures.first() {
                    { png_button(page, stem + ".png", address.clone()) }
                } else {
                    <CopyButton text={self.text.clone()} />
                }
            </>
        }
    }
}

pub fn print_button() -> Html {
    button("Print", Callback::from(|_| drop(window().print()))).class("primary").html()
}

fn png_button(page: &Page, name: String, address: AttrValue) -> Html {
    let store = page.store.clone();
    let save = move |_| {
        let (store, name, address) = (store.clone(), name.clone(), address.clone());
        spawn_local(async move {
            if image::png(&address).await.map(|blob| transfer::download(&name, blob.into())).is_err() {
                store.dispatch(Action::Dialog(DialogAction::Close));
                store.dispatch(Action::Notify(Notice::new(
                    "export",
                    "The browser could not make a PNG. Download the SVG instead.",
                )));
            }
        });
    };
    button("Download PNG", save.into()).html()
}
