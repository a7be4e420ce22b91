use super::{Figure, Ink, Layer, Paint};
use crate::figure::geometry::Point;

/// A picture: figures at the back, then queens, then text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    /// In the order of their layers.
    pub figures: Vec<Figure>,
    pub queens: Vec<Queen>,
    pub texts: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Queen {
    /// The same from one moment to the next, so that she slides and is not drawn anew.
    pub identity: u32,
    pub centre: Point,
    pub size: f64,
    pub ink: Ink,
    /// Drawn in outline: she is leaving, or only suggested.
    pub is_ghost: bool,
    /// The number on her skirt.
    pub number: Option<u32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// `y` is the middle of the digits' height.
    pub at: Point,
    pub words: String,
    pub size: f64,
    pub ink: Ink,
    pub anchor: Anchor,
    pub is_bold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Scene {
    pub fn new(width: f64, height: f64) -> Self {
        Self { width, height, ..Self::default() }
    }

    pub fn view_box(&self) -> String {
        format!("0 0 {} {}", super::decimal(self.width), super::decimal(self.height))
    }

    /// The figure for a paint. Sharing one among thousands of shapes keeps the number of elements small.
    pub fn draw(&mut self, layer: Layer, paint: Paint) -> &mut Figure {
        let found = self.figures.iter().position(|figure| figure.layer == layer && figure.paint == paint);
        let index = found.unwrap_or_else(|| {
            let index = self.figures.partition_point(|figure| figure.layer <= layer);
            self.figures.insert(index, Figure { layer, paint, data: String::new() });
            index
        });
        &mut self.figures[index]
    }

    pub fn write(&mut self, at: Point, words: impl Into<String>, size: f64, ink: Ink) -> &mut Text {
        let index = self.texts.len();
        self.texts.push(Text { at, words: words.into(), size, ink, anchor: Anchor::Middle, is_bold: false });
        &mut self.texts[index]
    }
}

impl Text {
    pub fn bold(&mut self, is_bold: bool) -> &mut Self {
        self.is_bold = is_bold;
        self
    }

    pub fn anchored(&mut self, anchor: Anchor) -> &mut Self {
        self.anchor = anchor;
        self
    }

    /// Worked out here because not every program that reads SVG knows `dominant-baseline`.
    pub fn baseline(&self) -> f64 {
        self.at.y + self.size * 0.36
    }
}

impl Anchor {
    pub fn name(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Middle => "middle",
            Self::End => "end",
        }
    }
}
