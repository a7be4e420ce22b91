//! Scenes as SVG with plain attributes and hex colours, which slide and drawing programs read too.

use maud::{Markup, html};

use super::{
    Colours, Figure, Ink, PlacedScene, Point, Scene, Sprite, Text, Viewport, decimal, hex, path_data,
};

const MARGIN: f64 = 10.0;

/// With `None`, inks are the CSS variables of the page that holds the picture.
#[derive(Clone, Copy)]
struct Writer(Option<Colours>);

/// A file with one scene.
pub fn standalone(scene: Scene, title: &str, colours: Colours) -> String {
    Writer(Some(colours)).framed(scene, title).into_string()
}

/// An element for a page of ours, which follows its theme.
pub fn themed(scene: Scene, title: &str) -> Markup {
    Writer(None).framed(scene, title)
}

/// A file of a fixed size, with several scenes.
pub fn sheet(size: Viewport, parts: &[PlacedScene], title: &str, colours: Colours) -> String {
    Writer(Some(colours)).sheet(size, parts, title).into_string()
}

impl Writer {
    fn framed(self, scene: Scene, title: &str) -> Markup {
        let size = Viewport { width: scene.width + 2.0 * MARGIN, height: scene.height + 2.0 * MARGIN };
        self.sheet(size, &[PlacedScene { scene, corner: Point::new(MARGIN, MARGIN), scale: 1.0 }], title)
    }

    fn sheet(self, size: Viewport, parts: &[PlacedScene], title: &str) -> Markup {
        let (width, height) = (size.width.ceil() as u32, size.height.ceil() as u32);
        html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) } role="img"
                font-family="Helvetica, Arial, 'Liberation Sans', sans-serif"
                stroke-linecap="round" stroke-linejoin="round" {
                "\n" title { (printable(title)) } "\n"
                rect width=(width) height=(height) fill=(self.colour(self.0.map(|_| Ink::Panel))) {} "\n"
                @for part in parts { (self.part(part)) "\n" }
            }
            "\n"
        }
    }

    fn part(self, PlacedScene { scene, corner, scale }: &PlacedScene) -> Markup {
        let (x, y, percent) = (decimal(corner.x), decimal(corner.y), decimal(scale * 100.0));
        html! {
            g transform={ "translate(" (x) " " (y) ") scale(" (percent) "e-2)" } {
                "\n"
                @for figure in &scene.figures { @if !figure.strokes.is_empty() { (self.figure(figure)) "\n" } }
                @for sprite in &scene.sprites { (self.sprite(sprite)) "\n" }
                @for text in &scene.texts { @if !text.words.is_empty() { (self.text(text)) "\n" } }
            }
        }
    }

    fn colour(self, ink: Option<Ink>) -> String {
        match (ink, self.0) {
            (Some(ink), Some(colours)) => format!("#{}", hex(ink, colours)),
            _ => Ink::css(ink),
        }
    }

    fn figure(self, Figure { paint, strokes, .. }: &Figure) -> Markup {
        html! {
            path fill=(self.colour(paint.fill)) stroke=(self.colour(paint.stroke))
                stroke-width=(decimal(paint.width)) stroke-dasharray=[paint.dashes()] d=(path_data(strokes)) {}
        }
    }

    fn sprite(self, sprite: &Sprite) -> Markup {
        // A dark theme's panel would not show on a dark piece.
        let light = if self.0.is_some() { Ink::Panel } else { Ink::LightSquare };
        let (fill, letters, width) =
            if sprite.is_ghost { (Ink::LightSquare, sprite.ink, "2.5") } else { (sprite.ink, light, "1.5") };
        html! {
            g transform=(sprite.transform()) {
                path fill=(self.colour(Some(fill))) stroke=(self.colour(Some(sprite.ink))) stroke-width=(width)
                    stroke-dasharray=[sprite.is_ghost.then_some("4 5")] d=(path_data(sprite.outline)) {}
                @if let Some((name, size)) = sprite.legible_name() {
                    text y="20" font-size=(size) font-weight="bold" text-anchor="middle"
                        fill=(self.colour(Some(letters))) { (name) }
                }
            }
        }
    }

    fn text(self, text: &Text) -> Markup {
        html! {
            text x=(decimal(text.at.x)) y=(decimal(text.baseline())) font-size=(decimal(text.size))
                fill=(self.colour(Some(text.ink))) text-anchor=(text.anchor.name())
                font-weight=[text.is_bold.then_some("bold")] { (printable(&text.words)) }
        }
    }
}

/// XML has no way to write most control characters.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ")
}
