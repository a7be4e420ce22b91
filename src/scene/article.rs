//! A structured document, written as HTML. `styles/article.css` styles it.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Scene, svg};
use crate::prose::{Sentence, Tone};

const STYLES: &str =
    concat!(include_str!("../../styles/tokens.css"), include_str!("../../styles/article.css"));
/// A wider figure is printed on a page of its own, on its side.
const WIDEST_UPRIGHT: f64 = 950.0;
/// A figure that would have to be smaller than this scrolls instead.
const LEAST_SCALE: f64 = 0.62;

pub struct Article {
    pub title: String,
    pub subtitle: String,
    pub sections: Vec<Section>,
}

pub struct Section {
    pub heading: String,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Paragraph(Sentence),
    Bullets(Vec<Sentence>),
    Steps(Vec<Sentence>),
    Code(String),
    /// Pictures side by side.
    Figures(Vec<Illustration>),
    /// Names, each with its value.
    Table(Vec<(&'static str, String)>),
}

pub struct Illustration {
    pub scene: Scene,
    /// What a screen reader says.
    pub description: String,
    pub caption: Option<String>,
    /// Where a click on it leads.
    pub address: Option<String>,
    /// Its width in pixels, if that is less than its scene's.
    pub width: Option<f64>,
}

impl Article {
    /// One `<article>`. Its title is the page's main heading if it `stands_alone`.
    pub fn html(&self, stands_alone: bool) -> Markup {
        html! {
            article.article {
                header {
                    @if stands_alone { h1 { (self.title) } } @else { h2 { (self.title) } }
                    p { (self.subtitle) }
                }
                @for Section { heading, blocks } in &self.sections {
                    section class=[blocks.iter().any(Block::is_wide).then_some("wide")] {
                        @if stands_alone { h2 { (heading) } } @else { h3 { (heading) } }
                        @for block in blocks { (block.html()) "\n" }
                    }
                }
            }
        }
    }

    /// A file that needs no other.
    pub fn standalone(&self) -> String {
        page(&format!("{}. {}", self.title, self.subtitle), &html! {}, &html! { main { (self.html(true)) } })
    }
}

/// A whole page with the styles of articles.
pub fn page(title: &str, head: &Markup, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLES)) }
                (head)
            }
            body.reading { (body) }
        }
    };
    page.into_string()
}

impl Section {
    pub fn new(heading: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { heading: heading.into(), blocks }
    }
}

impl Block {
    pub fn text(words: impl Into<String>) -> Self {
        Self::Paragraph(Sentence::default().plain(words))
    }

    fn is_wide(&self) -> bool {
        matches!(self, Self::Figures(all) if all.iter().any(|figure| figure.scene.width > WIDEST_UPRIGHT))
    }

    fn html(&self) -> Markup {
        html! {
            @match self {
                Self::Paragraph(sentence) => p { (stressed(sentence)) },
                Self::Bullets(all) => ul { @for item in all { li { (stressed(item)) } } },
                Self::Steps(all) => ol { @for item in all { li { (stressed(item)) } } },
                Self::Code(code) => pre tabindex="0" { (code) },
                Self::Figures(all) => div.figures { @for figure in all { (figure.html()) } },
                Self::Table(rows) => table { @for (name, value) in rows { tr { th { (name) } td { (value) } } } },
            }
        }
    }
}

impl Illustration {
    pub fn new(scene: Scene, description: String) -> Self {
        Self { scene, description, caption: None, address: None, width: None }
    }

    fn html(&self) -> Markup {
        let style = match self.width {
            Some(width) => format!("--least: {width}px; max-width: {width}px"),
            None => format!("--least: {}px", (self.scene.width * LEAST_SCALE).round()),
        };
        let picture = svg::themed(self.scene.clone(), &self.description);
        html! {
            figure style=(style) {
                @match &self.address {
                    Some(address) => a.frame href=(address) { (picture) },
                    None => div.frame { (picture) },
                }
                @if let Some(caption) = &self.caption { figcaption { (caption) } }
            }
        }
    }
}

fn stressed(sentence: &Sentence) -> Markup {
    html! {
        @for (tone, words) in &sentence.0 {
            @match tone {
                Tone::Plain => (words),
                Tone::Now => b.is-now { (words) },
                Tone::Attack => b.is-attack { (words) },
                Tone::Solution => b.is-solution { (words) },
            }
        }
    }
}
