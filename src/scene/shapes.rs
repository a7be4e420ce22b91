use super::{Figure, Ink, Layer, Moved, Paint, Point, Rect, Stroke, decimal};

/// A picture: figures at the back, then sprites, then text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub width: f64,
    pub height: f64,
    /// In the order of their layers.
    pub figures: Vec<Figure>,
    pub sprites: Vec<Sprite>,
    pub texts: Vec<Text>,
}

/// A scene at its place on a sheet.
pub struct PlacedScene {
    pub scene: Scene,
    pub corner: Point,
    pub scale: f64,
}

/// A piece that slides from one place to the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite {
    /// In a box from −50 to 50.
    pub outline: &'static [Stroke],
    /// The same from one moment to the next, so that the page moves it and does not draw it anew.
    pub identity: u32,
    pub centre: Point,
    pub size: f64,
    pub ink: Ink,
    /// Drawn in outline: it is leaving, or only suggested.
    pub is_ghost: bool,
    pub name: Option<String>,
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

impl Sprite {
    /// The SVG transform from the outline's box to its place.
    pub fn transform(&self) -> String {
        let (x, y) = (decimal(self.centre.x), decimal(self.centre.y));
        format!("translate({x} {y}) scale({}e-2)", decimal(self.size))
    }

    /// Its name, if that is large enough to read, and the size of its letters within the box.
    pub fn legible_name(&self) -> Option<(&str, u8)> {
        let name = self.name.as_deref().filter(|_| self.size >= 40.0)?;
        Some((name, if self.size >= 70.0 { 17 } else { 21 }))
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
        format!("0 0 {} {}", decimal(self.width), decimal(self.height))
    }

    /// The figure for a paint. Sharing one among thousands of shapes keeps the number of elements small.
    pub fn draw(&mut self, layer: Layer, paint: Paint) -> &mut Figure {
        let found = self.figures.iter().position(|figure| figure.layer == layer && figure.paint == paint);
        let index = found.unwrap_or_else(|| {
            let index = self.figures.partition_point(|figure| figure.layer <= layer);
            self.figures.insert(index, Figure { layer, paint, strokes: Vec::new() });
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
    pub fn bounds(&self) -> Rect {
        let width = text_width(&self.words, self.size, self.is_bold);
        let to_middle = match self.anchor {
            Anchor::Start => width / 2.0,
            Anchor::Middle => 0.0,
            Anchor::End => -width / 2.0,
        };
        Rect::from_center_size(self.at.moved(to_middle, 0.0), (width, self.size * 0.92))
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
