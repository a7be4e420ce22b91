//! A structured document, written as HTML in which all text is escaped. `styles/article.css` styles it.

use std::fmt::Write;

use super::svg;
use crate::figure::scene::Scene;
use crate::text::narration::{Sentence, Tone};

const STYLES: &str =
    concat!(include_str!("../../../styles/tokens.css"), include_str!("../../../styles/article.css"));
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
}

impl Article {
    /// One `<article>`, whose title is a heading of this level.
    pub fn html(&self, level: u8) -> String {
        let (title, subtitle, below) = (escape(&self.title), escape(&self.subtitle), level + 1);
        let mut html = format!(
            "<article class=\"article\">\n<header><h{level}>{title}</h{level}><p>{subtitle}</p></header>\n"
        );
        for Section { heading, blocks } in &self.sections {
            let class = if blocks.iter().any(Block::is_wide) { r#" class="wide""# } else { "" };
            let _ = writeln!(html, "<section{class}><h{below}>{}</h{below}>", escape(heading));
            html.extend(blocks.iter().map(|block| block.html() + "\n"));
            html.push_str("</section>\n");
        }
        html + "</article>\n"
    }

    /// A file that needs no other.
    pub fn standalone(&self) -> String {
        page(&format!("{}. {}", self.title, self.subtitle), "", &format!("<main>{}</main>", self.html(1)))
    }
}

/// A whole page with the styles of articles. `head` and `body` are markup.
pub fn page(title: &str, head: &str, body: &str) -> String {
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{STYLES}</style>
{head}</head>
<body class="reading">
{body}</body>
</html>
"#,
        escape(title)
    )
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

    fn html(&self) -> String {
        let items =
            |all: &[Sentence]| all.iter().map(|item| element("li", &stressed(item))).collect::<String>();
        match self {
            Self::Paragraph(sentence) => element("p", &stressed(sentence)),
            Self::Bullets(all) => element("ul", &items(all)),
            Self::Steps(all) => element("ol", &items(all)),
            Self::Code(code) => format!(r#"<pre tabindex="0">{}</pre>"#, escape(code)),
            Self::Figures(all) => {
                format!(
                    r#"<div class="figures">{}</div>"#,
                    all.iter().map(Illustration::html).collect::<String>()
                )
            }
            Self::Table(rows) => {
                let row = |(name, value): &(&str, String)| {
                    element("tr", &(element("th", &escape(name)) + &element("td", &escape(value))))
                };
                element("table", &rows.iter().map(row).collect::<String>())
            }
        }
    }
}

impl Illustration {
    pub fn new(scene: Scene, description: String) -> Self {
        Self { scene, description, caption: None, address: None }
    }

    fn html(&self) -> String {
        let picture = svg::themed(&self.scene, &self.description);
        let least = (self.scene.width * LEAST_SCALE).round();
        let frame = match &self.address {
            Some(address) => format!(r#"<a class="frame" href="{}">{picture}</a>"#, escape(address)),
            None => format!(r#"<div class="frame">{picture}</div>"#),
        };
        let caption = self.caption.as_ref().map(|caption| element("figcaption", &escape(caption)));
        format!(r#"<figure style="--least: {least}px">{frame}{}</figure>"#, caption.unwrap_or_default())
    }
}

fn element(name: &str, markup: &str) -> String {
    format!("<{name}>{markup}</{name}>")
}

fn stressed(sentence: &Sentence) -> String {
    let part = |(tone, words): &(Tone, String)| {
        let class = match tone {
            Tone::Plain => return escape(words),
            Tone::Now => "is-now",
            Tone::Attack => "is-attack",
            Tone::Solution => "is-solution",
        };
        format!(r#"<b class="{class}">{}</b>"#, escape(words))
    };
    sentence.0.iter().map(part).collect()
}

/// Makes text safe within an element or a quoted attribute, of HTML or of SVG.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
