//! A tree's scene as a LaTeX document, whose `tikzpicture` can be copied into another as it is.

use std::fmt::Write;

use super::Colours;
use super::palette::hex;
use crate::figure::scene::{Anchor, Figure, Ink, Queen, Scene, Text, decimal};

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
    scene.queens.iter().for_each(|piece| queen(&mut text, piece));
    scene.texts.iter().filter(|label| !label.words.is_empty()).for_each(|label| node(&mut text, label));
    text + r"\end{tikzpicture}"
}

fn inks(scene: &Scene) -> Vec<Ink> {
    let of_figures =
        scene.figures.iter().flat_map(|figure| [figure.paint.fill, figure.paint.stroke]).flatten();
    let mut inks: Vec<Ink> = of_figures.chain(scene.texts.iter().map(|text| text.ink)).collect();
    inks.extend(scene.queens.iter().flat_map(|queen| [queen.ink, Ink::LightSquare]));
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

fn draw(text: &mut String, Figure { paint, data, .. }: &Figure, outlines_in_a_path: usize) {
    let mut options: Vec<String> =
        paint.fill.map(|ink| format!("fill=qw-{}", ink.name())).into_iter().collect();
    options.extend(
        paint.stroke.map(|ink| format!("draw=qw-{}, line width={}pt", ink.name(), length(paint.width))),
    );
    options.extend(paint.is_dashed.then(|| "dash pattern=on 1.4pt off 2.4pt".to_owned()));
    options.extend((paint.fill == Some(Ink::DarkSquare)).then(|| "even odd rule".to_owned()));
    let outlines: Vec<String> = data.split('M').skip(1).map(outline).collect();
    for some in outlines.chunks(outlines_in_a_path) {
        let _ = writeln!(text, "\\path[{}]\n  {};", options.join(", "), some.join("\n  "));
    }
}

/// One of the few outlines that a [`Figure`] writes, told apart by its commands.
fn outline(data: &str) -> String {
    let numbers: Vec<f64> =
        data.split([' ', 'L', 'H', 'V', 'a', 'h', 'z']).filter_map(|number| number.parse().ok()).collect();
    match numbers[..] {
        [x, y, radius, ..] if data.contains('a') => {
            format!("{} circle[radius={}pt]", point(x + radius, y), length(radius))
        }
        [left, top, right, bottom, _] if data.contains('H') => {
            format!("{} rectangle {}", point(left, top), point(right, bottom))
        }
        [x, y, _] => format!("{} -- +(0.01,0)", point(x, y)),
        _ => {
            let corners = numbers.chunks(2).map(|pair| point(pair[0], pair[1]));
            corners.chain(data.ends_with('z').then(|| "cycle".to_owned())).collect::<Vec<_>>().join(" -- ")
        }
    }
}

/// The outline of [`QUEEN`](crate::figure::scene::QUEEN), whose arcs `outline` cannot read.
fn queen(text: &mut String, queen: &Queen) {
    const CROWN: [(i8, i8); 11] = [
        (-25, 24),
        (-34, -14),
        (-18, 1),
        (-18, -24),
        (-6, -3),
        (0, -29),
        (6, -3),
        (18, -24),
        (18, 1),
        (34, -14),
        (25, 24),
    ];
    const PEARLS: [(i8, i8); 5] = [(-35, -19), (-18, -29), (0, -34), (18, -29), (35, -19)];
    let unit = queen.size / 100.0;
    let at =
        |(x, y): (i8, i8)| point(queen.centre.x + f64::from(x) * unit, queen.centre.y + f64::from(y) * unit);
    let (fill, letters, dashes) = if queen.is_ghost {
        (Ink::LightSquare, queen.ink, ", dashed")
    } else {
        (queen.ink, Ink::LightSquare, "")
    };
    let _ = writeln!(
        text,
        r"\path[fill=qw-{}, draw=qw-{}, line width={}pt{dashes}] {} -- cycle {} {} rectangle {};",
        fill.name(),
        queen.ink.name(),
        length(2.0 * unit),
        CROWN.map(at).join(" -- "),
        PEARLS.map(|pearl| format!("{} circle[radius={}pt]", at(pearl), length(4.5 * unit))).join(" "),
        at((-27, 28)),
        at((27, 37)),
    );
    if let Some((name, _)) = queen.name() {
        let name = Text::new(queen.centre.moved(0.0, 13.0 * unit), name, 19.0 * unit, letters);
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
