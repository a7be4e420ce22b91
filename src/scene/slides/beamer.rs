//! Slides as a Beamer document, one overlay each.

use std::fmt::Write;

use super::{SLIDE_HEIGHT, SLIDE_WIDTH, SlidePicture};
use crate::scene::{Colours, PlacedScene, decimal, tikz};

/// TeX keeps several copies of a frame in its fixed memory, so a new one begins after this much text.
const LONGEST_FRAME: usize = 400_000;

const OPENING: &str = r"% Run pdflatex on this file, or copy \queenslide and the frames into a talk that loads tikz.
\documentclass[aspectratio=169]{beamer}
\usepackage{tikz}
\setbeamertemplate{navigation symbols}{}
";

pub fn document(slides: &[SlidePicture], colours: Colours) -> String {
    let mut text = format!(
        r"{OPENING}\newcommand{{\queenslide}}[1]{{\makebox[\textwidth]{{\resizebox{{0.96\paperwidth}}{{!}}{{%
  \setlength{{\unitlength}}{{{}pt}}\begin{{picture}}({SLIDE_WIDTH},{SLIDE_HEIGHT})#1\end{{picture}}}}}}}}
\begin{{document}}
",
        decimal(tikz::POINTS)
    );
    let mut rest = slides.iter().peekable();
    while rest.peek().is_some() {
        let start = text.len();
        text.push_str("\\begin{frame}[plain]\n");
        for (index, slide) in rest.by_ref().enumerate() {
            let _ = writeln!(text, r"\only<{}>{{\queenslide{{%", index + 1);
            slide.parts.iter().for_each(|part| put(&mut text, part, colours));
            text.push_str("}}%\n");
            if text.len() - start > LONGEST_FRAME {
                break;
            }
        }
        text.push_str("\\end{frame}\n");
    }
    text + "\\end{document}\n"
}

fn put(text: &mut String, PlacedScene { scene, corner, scale }: &PlacedScene, colours: Colours) {
    let (left, foot) =
        (decimal(corner.x), decimal(f64::from(SLIDE_HEIGHT) - corner.y - scene.height * scale));
    // A board's chequers only come out right in one path.
    let picture = tikz::picture(scene, colours, usize::MAX);
    let _ = writeln!(text, "\\put({left},{foot}){{\\scalebox{{{scale:.3}}}{{%\n{picture}}}}}%");
}
