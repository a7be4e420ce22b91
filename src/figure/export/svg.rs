//! Scenes as SVG with plain attributes and hex colours, which slide and drawing programs read too.

use std::fmt::Write;

use super::Colours;
use super::article::escape;
use super::palette::hex;
use crate::figure::geometry::Point;
use crate::figure::scene::{Figure, Ink, QUEEN, Queen, Scene, Text, decimal};

const MARGIN: f64 = 10.0;

/// An SVG file being written.
pub struct Svg {
    text: String,
    /// With `None`, inks are the CSS variables of the page that holds it.
    colours: Option<Colours>,
}

pub fn standalone(scene: &Scene, title: &str, colours: Colours) -> String {
    framed(scene, title, Some(colours))
}

/// An element for a page of ours, which follows its theme.
pub fn themed(scene: &Scene, title: &str) -> String {
    framed(scene, title, None)
}

fn framed(scene: &Scene, title: &str, colours: Option<Colours>) -> String {
    let mut svg = Svg::new(scene.width + 2.0 * MARGIN, scene.height + 2.0 * MARGIN, title, colours);
    svg.place(scene, Point::new(MARGIN, MARGIN), 1.0);
    svg.finish()
}

impl Svg {
    pub fn new(width: f64, height: f64, title: &str, colours: Option<Colours>) -> Self {
        let ground = if colours.is_some() { "#FFFFFF" } else { "none" };
        let (width, height, title) = (width.ceil() as u32, height.ceil() as u32, escape(title));
        let text = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img"
 font-family="Helvetica, Arial, 'Liberation Sans', sans-serif" stroke-linecap="round" stroke-linejoin="round">
<title>{title}</title>
<rect width="{width}" height="{height}" fill="{ground}"/>
"#
        );
        Self { text, colours }
    }

    pub fn place(&mut self, scene: &Scene, corner: Point, scale: f64) {
        let (x, y, percent) = (decimal(corner.x), decimal(corner.y), decimal(scale * 100.0));
        let _ = writeln!(self.text, r#"<g transform="translate({x} {y}) scale({percent}e-2)">"#);
        scene.figures.iter().filter(|figure| !figure.data.is_empty()).for_each(|figure| self.figure(figure));
        scene.queens.iter().for_each(|queen| self.queen(queen));
        scene.texts.iter().filter(|text| !text.words.is_empty()).for_each(|text| self.words(text));
        self.text.push_str("</g>\n");
    }

    pub fn finish(self) -> String {
        self.text + "</svg>\n"
    }

    fn colour(&self, ink: Option<Ink>) -> String {
        match (ink, self.colours) {
            (None, _) => "none".to_owned(),
            (Some(ink), Some(colours)) => format!("#{}", hex(ink, colours)),
            (Some(ink), None) => format!("var(--{})", ink.name()),
        }
    }

    fn figure(&mut self, Figure { paint, data, .. }: &Figure) {
        let (fill, stroke, width) =
            (self.colour(paint.fill), self.colour(paint.stroke), decimal(paint.width));
        let dashes =
            paint.dashes().map(|dashes| format!(r#" stroke-dasharray="{dashes}""#)).unwrap_or_default();
        // Some programs drop a stroke of no length, and with it the dot.
        let data = data.replace("h0", "h.01");
        let _ = writeln!(
            self.text,
            r#"<path fill="{fill}" stroke="{stroke}" stroke-width="{width}"{dashes} d="{data}"/>"#
        );
    }

    fn queen(&mut self, queen: &Queen) {
        let ink = self.colour(Some(queen.ink));
        // A dark theme's panel would not show on a dark queen.
        let light = if self.colours.is_some() { Ink::Panel } else { Ink::LightSquare };
        let (fill, letters, outline) = if queen.is_ghost {
            (self.colour(Some(Ink::LightSquare)), ink.clone(), r#"stroke-width="2.5" stroke-dasharray="4 5""#)
        } else {
            (ink.clone(), self.colour(Some(light)), r#"stroke-width="1.5""#)
        };
        let name = queen.name().map(|(name, size)| {
            format!(r#"<text y="20" font-size="{size}" font-weight="bold" text-anchor="middle" fill="{letters}">{name}</text>"#)
        });
        let (transform, name) = (queen.transform(), name.unwrap_or_default());
        let _ = writeln!(
            self.text,
            r#"<g transform="{transform}"><path fill="{fill}" stroke="{ink}" {outline} d="{QUEEN}"/>{name}</g>"#
        );
    }

    fn words(&mut self, text: &Text) {
        let (x, y, size) = (decimal(text.at.x), decimal(text.baseline()), decimal(text.size));
        let (fill, anchor, words) = (self.colour(Some(text.ink)), text.anchor.name(), escape(&text.words));
        let weight = if text.is_bold { r#" font-weight="bold""# } else { "" };
        let _ = writeln!(
            self.text,
            r#"<text x="{x}" y="{y}" font-size="{size}" fill="{fill}" text-anchor="{anchor}"{weight}>{words}</text>"#
        );
    }
}
