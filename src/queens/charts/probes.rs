//! Knuth's estimate in pictures: one probe going down the tree, and the mean of many.

use crate::prose::{grouped, superscript};
use crate::queens::count::PROBE_LIMIT;
use crate::queens::notation::Naming;
use crate::queens::picture::{BoardPicture, Piece};
use crate::scene::chart::{Axis, Chart, Marker, Series};
use crate::scene::{Anchor, Ink, Layer, Paint, Point, Scene};
use crate::search::{Node, Space};
use crate::tree::Path;

const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 440.0;
const ROOT: Point = Point { x: 156.0, y: 36.0 };
/// The width over which a line's squares are spread.
const FAN: f64 = 180.0;
const CHOICES_X: f64 = 298.0;
const PRODUCT_X: f64 = WIDTH - 2.0;

/// A whole number in full while it is short, and then to three digits: `2,057`, `3.14·10¹²`.
pub fn rounded(number: f64) -> String {
    if number < 1e9 {
        return grouped(number.round() as u64);
    }
    let (mut leading, mut exponent) = (number, 2);
    while leading >= 999.5 {
        (leading, exponent) = (leading / 10.0, exponent + 1);
    }
    let digits = leading.round() as u32;
    format!("{}.{:02}·10{}", digits / 100, digits % 100, superscript(exponent))
}

/// The nodes along `path` with their siblings, and beside each level its choices and their product so far.
pub fn probe_tree(space: &Space, path: &Path, naming: Naming) -> Scene {
    let mut scene = Scene::new(WIDTH, HEIGHT);
    let drop = ((HEIGHT - ROOT.y - 12.0) / space.height(&space.root).max(1) as f64).min(84.0);
    let (size, gap) = ((drop * 0.85).min(13.0), FAN / f64::from(space.problem.n));
    let radius = (gap.min(drop) * 0.3).min(7.0);
    let figure = |scene: &mut Scene, x, y, words: String, ink| {
        scene.write(Point::new(x, y), words, size, ink).anchored(Anchor::End);
    };
    figure(&mut scene, CHOICES_X, 10.0, "choices".to_owned(), Ink::Muted);
    figure(&mut scene, PRODUCT_X, 10.0, "product".to_owned(), Ink::Muted);
    figure(&mut scene, PRODUCT_X, ROOT.y, "1".to_owned(), Ink::Text);
    scene.write(Point::new(0.0, ROOT.y), "root", size, Ink::Muted).anchored(Anchor::Start);

    let (mut node, mut parent, mut product) = (space.root, ROOT, 1.0);
    for depth in 0..=path.len() {
        let ink = if node.is_solution() { Ink::Solution } else { Ink::Now };
        scene.draw(Layer::Front, Paint::fill(ink)).circle(parent, radius + 1.0);
        let Some(line) = node.line else { break };
        let y = parent.y + drop;
        let place = |rank: u8| Point::new(ROOT.x - FAN / 2.0 + (f64::from(rank) + 0.5) * gap, y);
        draw_children(&mut scene, &node, parent, radius, place);

        let choices = node.accepted.len();
        product *= f64::from(choices);
        let ink = if choices == 0 { Ink::Attack } else { Ink::Text };
        scene.write(Point::new(0.0, y), naming.line(line), size, Ink::Muted).anchored(Anchor::Start);
        figure(&mut scene, CHOICES_X, y, format!("× {choices}"), ink);
        figure(&mut scene, PRODUCT_X, y, rounded(product), ink);
        if let Some(&rank) = path.get(depth) {
            scene.draw(Layer::PathEdges, Paint::stroke(Ink::Now, 2.2)).line(&[parent, place(rank)]);
            (node, parent) = (space.child(&node, rank), place(rank));
        }
    }
    scene
}

fn draw_children(scene: &mut Scene, node: &Node, parent: Point, radius: f64, place: impl Fn(u8) -> Point) {
    for rank in node.candidates.iter() {
        let centre = place(rank);
        if node.accepts(rank) {
            scene.draw(Layer::Edges, Paint::stroke(Ink::Faint, 0.8)).line(&[parent, centre]);
            scene
                .draw(Layer::Bodies, Paint::stroke(Ink::Muted, 1.2).filled(Ink::Panel))
                .circle(centre, radius);
        } else {
            scene.draw(Layer::Marks, Paint::stroke(Ink::Attack, 1.1)).cross(centre, radius * 0.55);
        }
    }
}

/// The board at the end of `path`.
pub fn probe_board(space: &Space, path: &Path, naming: Naming) -> BoardPicture {
    let (problem, node) = (&space.problem, space.node_at(path));
    let mut board = BoardPicture::new(naming);
    board.is_solution = node.is_solution();
    board.blocked.clone_from(&problem.blocked);
    let ink = if board.is_solution { Ink::PieceSolution } else { Ink::Piece };
    let piece = |queen| Piece { is_pinned: problem.pinned.contains(&queen), ..Piece::new(queen, ink) };
    board.pieces.extend(space.queens(path).into_iter().map(piece));
    if let Some(line) = node.line {
        board.lines.push((line, if node.is_dead_end() { Ink::PieceAttack } else { Ink::PieceNow }));
        let attacked = (node.position.attacked(line) & space.open(line)).iter();
        board.attacked.extend(attacked.map(|rank| problem.order.square(line, rank)));
    }
    board
}

/// The running mean against the number of probes, and the true size if it is known.
pub fn mean_chart(means: Vec<(f64, f64)>, truth: Option<f64>, width: f64, height: f64) -> Scene {
    let end = f64::from(PROBE_LIMIT);
    let sizes = || means.iter().map(|&(_, mean)| mean).chain(truth);
    let (low, high) = (sizes().reduce(f64::min).unwrap_or(1.0), sizes().fold(10.0, f64::max));
    let y = if high < 1e9 {
        Axis::linear("Placed nodes", 0.0, high * 1.25)
    } else {
        Axis::log("Placed nodes (log scale)", low, high)
    };
    let line = |name: &str, points, paint| Series { name: name.to_owned(), points, paint, marker: None };
    let level = truth.map_or_else(Vec::new, |nodes| vec![(1.0, nodes), (end, nodes)]);
    let paint = Paint::stroke(Ink::Now, 2.0);
    let series = vec![
        line("true size", level, Paint::stroke(Ink::Solution, 1.5).dashed(true)),
        Series::unnamed(Vec::from_iter(means.last().copied()), paint, Some(Marker::Dot(5.0))),
        Series::unnamed(means, paint, None),
    ];
    Chart { width, height, x: Axis::log("Probes (log scale)", 1.0, end), y, series }.scene()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::notation::Labels;
    use crate::search::Problem;

    #[test]
    fn long_numbers_keep_three_digits() {
        assert_eq!([2056.6, 3.041e12, 9.999e20].map(rounded), ["2,057", "3.04·10¹²", "1.00·10²¹"]);
    }

    #[test]
    fn each_level_shows_its_choices_and_their_product() {
        let problem = Problem::new(4);
        let (space, path) = (Space::new(&problem).unwrap(), Path::from_iter([0, 2]));
        let scene = probe_tree(&space, &path, Naming::new(Labels::One, &problem));
        let words: Vec<&str> = scene.texts.iter().skip(4).map(|text| text.words.as_str()).collect();
        assert_eq!(words, ["row 1", "× 4", "4", "row 2", "× 2", "8", "row 3", "× 0", "0"]);
    }
}
