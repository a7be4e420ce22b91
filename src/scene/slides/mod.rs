//! The fixed 16:9 frame of a slide: a heading, a picture beside the tree, and words below.

pub mod beamer;
mod gif;

pub use self::gif::GifFrame;
use super::{
    Anchor, Colours, Ink, Layer, Moved, Paint, PlacedScene, Point, Rect, Scene, Viewport, svg, text_width,
};

/// In pixels.
pub const SLIDE_WIDTH: u16 = 1280;
pub const SLIDE_HEIGHT: u16 = 720;

const WIDTH: f64 = SLIDE_WIDTH as f64;
const HEIGHT: f64 = SLIDE_HEIGHT as f64;
const MARGIN: f64 = 32.0;
const TOP: f64 = 78.0;
const PICTURE_SIDE: f64 = 340.0;
pub const TREE_PANE: Viewport = Viewport { width: 864.0, height: 470.0 };
/// The room between the heading and the words.
pub const STAGE: Viewport = Viewport { width: WIDTH - 2.0 * MARGIN, height: WORDS_TOP - TOP - 16.0 };
pub const LEGEND_PANE: Viewport = Viewport { width: TREE_PANE.width - 20.0, height: 36.0 };
const WORDS_TOP: f64 = 600.0;
const WORDS_PANE: Viewport = Viewport { width: WIDTH - 2.0 * MARGIN - 20.0, height: 100.0 };
const LEADING: f64 = 1.28;

pub struct SlidePicture {
    pub title: String,
    pub parts: Vec<PlacedScene>,
}

pub struct SlideWords {
    pub heading: String,
    /// In the upper right corner.
    pub counter: String,
    pub text: String,
    /// The colour of the bar beside the text.
    pub accent: Ink,
}

impl PlacedScene {
    /// As large as the pane allows, and in its middle.
    fn fitted(scene: Scene, corner: Point, pane: Viewport) -> Self {
        let scale = (pane.width / scene.width).min(pane.height / scene.height);
        let spare = (pane.width - scene.width * scale, pane.height - scene.height * scale);
        Self { corner: corner.moved(spare.0 / 2.0, spare.1 / 2.0), scale, scene }
    }
}

impl SlidePicture {
    /// `tree` comes with its legend. Without one, the picture takes the middle.
    pub fn new(words: &SlideWords, picture: Scene, tree: Option<[Scene; 2]>) -> Self {
        let Self { title, mut parts } = Self::of_parts(words, Vec::new());
        let width = if tree.is_some() { PICTURE_SIDE } else { WIDTH - 2.0 * MARGIN };
        parts.push(PlacedScene::fitted(picture, Point::new(MARGIN, TOP), Viewport { width, ..TREE_PANE }));
        if let Some([tree, legend]) = tree {
            let corner = Point::new(WIDTH - MARGIN - TREE_PANE.width, TOP);
            parts.push(PlacedScene::fitted(tree, corner, TREE_PANE));
            parts.push(PlacedScene {
                scene: legend,
                corner: corner.moved(20.0, TREE_PANE.height + 4.0),
                scale: 1.0,
            });
        }
        Self { title, parts }
    }

    /// Each picture is fitted into its own part of the stage.
    pub fn of_parts(words: &SlideWords, pictures: Vec<(Scene, Rect)>) -> Self {
        let mut parts = vec![PlacedScene { scene: lettering(words), corner: Point::default(), scale: 1.0 }];
        parts.extend(pictures.into_iter().map(|(scene, part)| {
            PlacedScene::fitted(
                scene,
                part.origin().moved(MARGIN, TOP),
                Viewport { width: part.width(), height: part.height() },
            )
        }));
        Self { title: format!("{} {}", words.heading, words.text), parts }
    }

    pub fn svg(&self, colours: Colours) -> String {
        svg::sheet(Viewport { width: WIDTH, height: HEIGHT }, &self.parts, &self.title, colours)
    }
}

fn lettering(words: &SlideWords) -> Scene {
    let mut scene = Scene::new(WIDTH, HEIGHT);
    let heading = &words.heading;
    let room = WIDTH - 3.0 * MARGIN - text_width(&words.counter, 20.0, false);
    let size = (room / text_width(heading, 1.0, true)).min(26.0);
    scene.write(Point::new(MARGIN, 42.0), heading, size, Ink::Text).anchored(Anchor::Start).bold(true);
    scene.write(Point::new(WIDTH - MARGIN, 42.0), &words.counter, 20.0, Ink::Muted).anchored(Anchor::End);

    // Long captions are set smaller, so that none is cut short.
    let (text, mut size) = (&words.text, 26.0);
    while wrap(text, size).len() as f64 * size * LEADING > WORDS_PANE.height {
        size *= 0.92;
    }
    let lines = wrap(text, size);
    let height = lines.len() as f64 * size * LEADING;
    if !lines.is_empty() {
        scene.draw(Layer::Back, Paint::fill(words.accent)).rectangle(
            Point::new(MARGIN, WORDS_TOP),
            5.0,
            height,
        );
    }
    for (index, line) in lines.into_iter().enumerate() {
        let at = Point::new(MARGIN + 20.0, WORDS_TOP + (index as f64 + 0.5) * size * LEADING);
        scene.write(at, line, size, Ink::Text).anchored(Anchor::Start);
    }
    scene
}

/// Breaks lines where the text does, at spaces, or within a word that is longer than a line.
fn wrap(text: &str, size: f64) -> Vec<String> {
    // Chinese, Japanese and Korean letters, and emoji, are about square.
    let width = |letter: char| {
        if letter >= '\u{2e80}' {
            size * 1.1
        } else {
            text_width(letter.encode_utf8(&mut [0; 4]), size, false)
        }
    };
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() {
        let mut used = 0.0;
        let line = rest.lines().next().unwrap_or_default();
        let overflow = line.char_indices().find(|&(_, letter)| {
            used += width(letter);
            used > WORDS_PANE.width
        });
        let end = overflow.map_or(line.len(), |(end, _)| rest[..end].rfind(' ').unwrap_or(end));
        lines.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    lines
}
