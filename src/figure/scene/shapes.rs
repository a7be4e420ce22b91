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

/// An upright box.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Bounds {
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        let (left, top) = (centre.x - width / 2.0, centre.y - height / 2.0);
        Self { left, top, right: left + width, bottom: top + height }
    }

    pub fn between(one: Point, other: Point) -> Self {
        Self {
            left: one.x.min(other.x),
            top: one.y.min(other.y),
            right: one.x.max(other.x),
            bottom: one.y.max(other.y),
        }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { left: self.left - by, top: self.top - by, right: self.right + by, bottom: self.bottom + by }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    pub fn contains(&self, other: &Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }

    /// How far along a straight line it enters and leaves the box, from 0 to 1 (Liang and Barsky's clipping).
    pub fn crossing(&self, from: Point, to: Point) -> Option<(f64, f64)> {
        let (mut enters, mut leaves) = (0.0_f64, 1.0_f64);
        for (start, end, low, high) in
            [(from.x, to.x, self.left, self.right), (from.y, to.y, self.top, self.bottom)]
        {
            if start.max(end) <= low || start.min(end) >= high {
                return None;
            }
            // A line that is parallel to these sides gives infinities, which limit nothing.
            let (one, other) = ((low - start) / (end - start), (high - start) / (end - start));
            (enters, leaves) = (enters.max(one.min(other)), leaves.min(one.max(other)));
        }
        (enters < leaves).then_some((enters, leaves))
    }
}

/// An estimate, on the wide side for the usual sans-serif fonts, as a scene does not know its font.
pub fn text_width(words: &str, size: f64, is_bold: bool) -> f64 {
    let ems = |letter| match letter {
        ' ' | ',' | '.' | ':' | '·' | 'i' | 'j' | 'l' => 0.33,
        '(' | ')' | '⟨' | '⟩' | 'f' | 'r' | 't' | '¹' | '²' | '³' | '⁰'..='₉' => 0.41,
        'm' | 'w' | '…' | '%' => 0.98,
        '✓' | '=' | '×' | '≈' => 0.84,
        'A'..='Z' => 0.72,
        _ => 0.64,
    };
    words.chars().map(ems).sum::<f64>() * size * if is_bold { 1.1 } else { 1.0 }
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
        self.texts.push(Text::new(at, words, size, ink));
        &mut self.texts[index]
    }
}

impl Text {
    pub fn new(at: Point, words: impl Into<String>, size: f64, ink: Ink) -> Self {
        Self { at, words: words.into(), size, ink, anchor: Anchor::Middle, is_bold: false }
    }

    pub fn bold(&mut self, is_bold: bool) -> &mut Self {
        self.is_bold = is_bold;
        self
    }

    pub fn anchored(&mut self, anchor: Anchor) -> &mut Self {
        self.anchor = anchor;
        self
    }

    /// The room that its letters take.
    pub fn bounds(&self) -> Bounds {
        let width = text_width(&self.words, self.size, self.is_bold);
        let to_middle = match self.anchor {
            Anchor::Start => width / 2.0,
            Anchor::Middle => 0.0,
            Anchor::End => -width / 2.0,
        };
        Bounds::around(self.at.moved(to_middle, 0.0), width, self.size * 0.92)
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
