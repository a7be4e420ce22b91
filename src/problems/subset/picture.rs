//! The numbers, each in or out, above a bar with the sum, the rest and the target.

use crate::scene::Point;

use super::{SubsetSum, WITH};
use crate::problems::problem::{PICTURE_WIDTH, PartialSolution, Tentative};
use crate::scene::{Anchor, Ink, Layer, Moved, Paint, Scene, text_width};

const MOST_IN_A_ROW: usize = 5;
const MARGIN: f64 = 8.0;
const BAR_HEIGHT: f64 = 40.0;

pub fn draw(problem: &SubsetSum, partial: PartialSolution) -> Scene {
    let count = problem.numbers.len();
    let rows = count.div_ceil(MOST_IN_A_ROW);
    let columns = count.div_ceil(rows);
    let pitch = (PICTURE_WIDTH / columns as f64).min(100.0);
    let row_height = if rows > 2 { 68.0 } else { pitch + 16.0 };
    let mut scene = Scene::new(PICTURE_WIDTH, rows as f64 * row_height + 140.0);
    let ink = if partial.shows_solution(problem) { Ink::Solution } else { Ink::Now };

    for (index, number) in problem.numbers.iter().enumerate() {
        let left = (PICTURE_WIDTH - pitch * columns as f64) / 2.0 + pitch * (index % columns) as f64;
        let (width, height) = (pitch - 2.0 * MARGIN, row_height - 30.0);
        let corner = Point::new(left + MARGIN, row_height * (index / columns) as f64 + 4.0);
        let tentative = partial.tentative.filter(|_| index == partial.kept.len());
        let word = |choice| if choice == WITH { "in" } else { "out" };
        let (paint, letters, state) = match (partial.kept.get(index), tentative) {
            (Some(&WITH), _) => {
                (Paint::stroke(ink, 2.0).filled(ink), Ink::Panel, Some(("in".to_owned(), ink)))
            }
            (Some(_), _) => (Paint::fill(Ink::Shade), Ink::Muted, Some(("out".to_owned(), Ink::Muted))),
            (None, Some((choice, how))) => {
                let state = match how {
                    Tentative::Undecided => format!("{}?", word(choice)),
                    Tentative::Rejected => format!("{} ×", word(choice)),
                    Tentative::Undone => "undone".to_owned(),
                };
                (Paint::stroke(how.ink(), 3.0).dashed(true), how.ink(), Some((state, how.ink())))
            }
            (None, None) => (Paint::stroke(Ink::Faint, 1.5), Ink::Text, None),
        };
        scene.draw(Layer::Bodies, paint).rectangle(corner, width, height);
        let digits = number.to_string();
        let size = ((width - 8.0) / text_width(&digits, 1.0, true)).min(height * 0.6).min(36.0);
        scene.write(corner.moved(width / 2.0, height / 2.0), digits, size, letters).bold(true);
        if let Some((words, ink)) = state {
            scene.write(corner.moved(width / 2.0, height + 13.0), words, 19.0, ink).bold(true);
        }
    }

    match partial.tentative {
        Some((choice, how)) if how != Tentative::Undone => {
            bar(&mut scene, problem, &partial.kept.child(choice), how.ink())
        }
        _ => bar(&mut scene, problem, &partial.kept, ink),
    }
    scene
}

fn bar(scene: &mut Scene, problem: &SubsetSum, path: &[u8], ink: Ink) {
    let ((sum, rest), full) = (problem.sums(path), PICTURE_WIDTH - 2.0 * MARGIN);
    let longest = problem.sums(&[]).1.max(problem.target);
    let length = |amount: u32| full * f64::from(amount) / f64::from(longest);
    let corner = Point::new(MARGIN, scene.height - BAR_HEIGHT - 44.0);
    scene.draw(Layer::Bodies, Paint::fill(Ink::NowWash)).rectangle(
        corner.moved(length(sum), 0.0),
        length(rest),
        BAR_HEIGHT,
    );
    scene.draw(Layer::Pattern, Paint::fill(ink)).rectangle(corner, length(sum), BAR_HEIGHT);
    scene.draw(Layer::Marks, Paint::stroke(Ink::Faint, 1.5)).rectangle(corner, full, BAR_HEIGHT);

    let (mark, words) = (corner.moved(length(problem.target), 0.0), format!("target {}", problem.target));
    scene
        .draw(Layer::Frames, Paint::stroke(Ink::Text, 3.0))
        .line(&[mark.moved(0.0, -10.0), mark.moved(0.0, BAR_HEIGHT + 6.0)]);
    let half = text_width(&words, 21.0, true) / 2.0;
    scene
        .write(Point::new(mark.x.clamp(half, PICTURE_WIDTH - half), mark.y - 25.0), words, 21.0, Ink::Text)
        .bold(true);

    let below = corner.moved(0.0, BAR_HEIGHT + 24.0);
    scene.write(below, format!("sum {sum}"), 21.0, ink).anchored(Anchor::Start).bold(true);
    scene.write(below.moved(full, 0.0), format!("rest {rest}"), 21.0, Ink::Muted).anchored(Anchor::End);
}
