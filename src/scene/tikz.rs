//! A scene as a LaTeX document, whose `tikzpicture` can be copied into another as it is.

use std::fmt::Write;

use kurbo::{Affine, Circle, PathEl};

use super::palette::hex;
use super::{Anchor, Colours, Figure, Ink, Moved, Point, Rect, Scene, Sprite, Stroke, Text, decimal};

/// What pdfTeX sets within its usual memory.
pub const MOST_NODES: u64 = 1_500;
/// A pixel of the scene in points. The widest scene stays under TeX's greatest length, 16,384 pt.
pub const POINTS: f64 = 0.7;
/// A long path is slow to set. This many outlines are a whole number of chequers of any N up to 8.
const OUTLINES_IN_A_PATH: usize = 24;

const OPENING: &str = r"% Run pdflatex on this file, or copy the tikzpicture into a document that loads these two packages.
% There, \resizebox{\linewidth}{!}{...} around it fits it to the text.
\documentclass{article}
\usepackage{tikz}
\usepackage{amssymb}
\newsavebox{\tree}
\begin{document}
\begin{lrbox}{\tree}
";

const CLOSING: &str = r"
\end{lrbox}
% A page of the figure's own size.
\ifdefined\pdfpagewidth\else\let\pdfpagewidth\pagewidth\let\pdfpageheight\pageheight\fi
\pdfpagewidth=\dimexpr\wd\tree+16pt\relax
\pdfpageheight=\dimexpr\ht\tree+\dp\tree+16pt\relax
\hoffset=\dimexpr8pt-1in\relax
\voffset=\hoffset
\shipout\box\tree
\end{document}
";

pub fn document(scene: &Scene, title: &str, colours: Colours) -> String {
    format!("% {title}\n{OPENING}{}{CLOSING}", picture(scene, colours, OUTLINES_IN_A_PATH))
}

pub fn picture(scene: &Scene, colours: Colours, outlines_in_a_path: usize) -> String {
    let mut text = String::new();
    let _ = writeln!(
        text,
        r"\begin{{tikzpicture}}[x=1pt, y=-1pt, line cap=round, line join=round, inner sep=0pt, font=\sffamily\fontsize{{10}}{{12}}\selectfont]"
    );
    for ink in inks(scene) {
        let _ = writeln!(text, r"\definecolor{{qw-{}}}{{HTML}}{{{}}}", ink.name(), hex(ink, colours));
    }
    let _ = writeln!(
        text,
        r"\useasboundingbox {} rectangle {};",
        point(0.0, 0.0),
        point(scene.width, scene.height)
    );
    scene.figures.iter().for_each(|figure| draw(&mut text, figure, outlines_in_a_path));
    scene.sprites.iter().for_each(|each| sprite(&mut text, each));
    scene.texts.iter().filter(|label| !label.words.is_empty()).for_each(|label| node(&mut text, label));
    text + r"\end{tikzpicture}"
}

fn inks(scene: &Scene) -> Vec<Ink> {
    let of_figures =
        scene.figures.iter().flat_map(|figure| [figure.paint.fill, figure.paint.stroke]).flatten();
    let mut inks: Vec<Ink> = of_figures.chain(scene.texts.iter().map(|text| text.ink)).collect();
    inks.extend(scene.sprites.iter().flat_map(|sprite| [sprite.ink, Ink::LightSquare]));
    inks.sort_by_key(|ink| ink.name());
    inks.dedup();
    inks
}

fn length(pixels: f64) -> String {
    decimal(pixels * POINTS)
}

/// Scaled here, as TeX reads a bare number as a length before it scales it, and that could overflow.
fn point(x: f64, y: f64) -> String {
    format!("({},{})", length(x), length(y))
}

fn draw(text: &mut String, Figure { paint, strokes, .. }: &Figure, outlines_in_a_path: usize) {
    let mut options: Vec<String> =
        paint.fill.map(|ink| format!("fill=qw-{}", ink.name())).into_iter().collect();
    options.extend(
        paint.stroke.map(|ink| format!("draw=qw-{}, line width={}pt", ink.name(), length(paint.width))),
    );
    options.extend(paint.is_dashed.then(|| "dash pattern=on 1.4pt off 2.4pt".to_owned()));
    options.extend((paint.fill == Some(Ink::DarkSquare)).then(|| "even odd rule".to_owned()));
    let outlines = outlines(strokes, Affine::IDENTITY);
    for some in outlines.chunks(outlines_in_a_path) {
        let _ = writeln!(text, "\\path[{}]\n  {};", options.join(", "), some.join("\n  "));
    }
}

/// Each outline as a part of a path. `place` may only move and scale.
fn outlines(strokes: &[Stroke], place: Affine) -> Vec<String> {
    let at = |at: Point| point((place * at).x, (place * at).y);
    let write = |&stroke: &Stroke| match stroke {
        Stroke::Path(PathEl::MoveTo(to)) => at(to),
        Stroke::Path(PathEl::LineTo(to)) => format!(" -- {}", at(to)),
        Stroke::Path(PathEl::QuadTo(by, to)) => format!(" .. controls {} .. {}", at(by), at(to)),
        Stroke::Path(PathEl::CurveTo(a, b, to)) => {
            format!(" .. controls {} and {} .. {}", at(a), at(b), at(to))
        }
        Stroke::Path(PathEl::ClosePath) => " -- cycle".to_owned(),
        Stroke::Rect(Rect { x0, y0, x1, y1 }) => {
            format!("{} rectangle {}", at(Point::new(x0, y0)), at(Point::new(x1, y1)))
        }
        Stroke::Circle(Circle { center, radius }) => {
            format!("{} circle[radius={}pt]", at(center), length(radius * place.as_coeffs()[0]))
        }
        Stroke::Dot(centre) => format!("{} -- +(0.01,0)", at(centre)),
    };
    let goes_on =
        |_: &Stroke, next: &Stroke| matches!(next, Stroke::Path(part) if !matches!(part, PathEl::MoveTo(_)));
    strokes.chunk_by(goes_on).map(|outline| outline.iter().map(write).collect()).collect()
}

fn sprite(text: &mut String, sprite: &Sprite) {
    let unit = sprite.size / 100.0;
    let (fill, letters, dashes) = if sprite.is_ghost {
        (Ink::LightSquare, sprite.ink, ", dashed")
    } else {
        (sprite.ink, Ink::LightSquare, "")
    };
    let _ = writeln!(
        text,
        r"\path[fill=qw-{}, draw=qw-{}, line width={}pt{dashes}] {};",
        fill.name(),
        sprite.ink.name(),
        length(2.0 * unit),
        outlines(sprite.outline, Affine::scale(unit).then_translate(sprite.centre.to_vec2())).join(" "),
    );
    if let Some((name, _)) = sprite.legible_name() {
        let name = Text::new(sprite.centre.moved(0.0, 13.0 * unit), name, 19.0 * unit, letters);
        node(text, &Text { is_bold: true, ..name });
    }
}

fn node(text: &mut String, label: &Text) {
    let anchor = match label.anchor {
        Anchor::Start => "base west",
        Anchor::Middle => "base",
        Anchor::End => "base east",
    };
    // Scaled from 10 pt, because TeX's own fonts come in only a few sizes.
    let hundredths = (label.size * POINTS * 10.0).round() as u32;
    let scale = format!("{}.{:02}", hundredths / 100, hundredths % 100);
    let weight = if label.is_bold { r"\bfseries " } else { "" };
    let (ink, at, words) = (label.ink.name(), point(label.at.x, label.baseline()), in_tex(&label.words));
    let _ =
        writeln!(text, r"\node[anchor={anchor}, text=qw-{ink}, scale={scale}] at {at} {{{weight}{words}}};");
}

fn in_tex(words: &str) -> String {
    let digit = |digits: &str, letter| digits.chars().position(|digit| digit == letter);
    let spell = |letter: char| match (letter, digit("₀₁₂₃₄₅₆₇₈₉", letter), digit("⁰¹²³⁴⁵⁶⁷⁸⁹", letter))
    {
        (_, Some(digit), _) => format!(r"\textsubscript{{{digit}}}"),
        (_, _, Some(digit)) => format!(r"\textsuperscript{{{digit}}}"),
        ('✓', ..) => r"$\checkmark$".to_owned(),
        ('⟨', ..) => r"$\langle$".to_owned(),
        ('⟩', ..) => r"$\rangle$".to_owned(),
        ('×', ..) => r"$\times$".to_owned(),
        ('≈', ..) => r"$\approx$".to_owned(),
        ('·', ..) => r"$\cdot$".to_owned(),
        ('−', ..) => "$-$".to_owned(),
        ('≠', ..) => r"$\neq$".to_owned(),
        ('→', ..) => r"$\to$".to_owned(),
        ('<' | '>' | '|', ..) => format!("${letter}$"),
        ('%' | '#' | '&' | '_' | '$' | '{' | '}', ..) => format!(r"\{letter}"),
        ('…', ..) => r"\dots{}".to_owned(),
        _ => letter.to_string(),
    };
    words.chars().map(spell).collect()
}
