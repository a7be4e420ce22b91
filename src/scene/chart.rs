//! A line chart. Series differ in marker or dashes and carry their names, so colour is never needed.

use super::{Anchor, Ink, Layer, Moved, Paint, Point, Scene};
use crate::prose::{grouped, superscript};

const TEXT: f64 = 12.5;
const TOP: f64 = 28.0;
const BOTTOM: f64 = 42.0;
const RIGHT: f64 = 34.0;
const KEY_ROW: f64 = 17.0;
/// A longer key would cover the lines, and so goes below the chart.
const MOST_KEYS_INSIDE: usize = 2;
/// The width of a character, near enough to leave room for labels.
const LETTER: f64 = TEXT * 0.6;

pub struct Chart {
    pub width: f64,
    pub height: f64,
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<Series>,
}

/// An axis from `low` to at least `high`. A linear one has ticks at whole numbers.
#[derive(Clone, Copy)]
pub struct Axis {
    title: &'static str,
    is_log: bool,
    low: f64,
    high: f64,
}

pub struct Series {
    pub name: String,
    pub points: Vec<(f64, f64)>,
    pub paint: Paint,
    /// A series with markers is named in the key, and one without at the end of its line.
    pub marker: Option<Marker>,
}

#[derive(Clone, Copy)]
pub enum Marker {
    /// Filled, and this wide.
    Dot(f64),
    Circle,
    Square,
    Diamond,
    Up,
    Down,
    Cross,
    Plus,
    Bar,
}

impl Series {
    pub fn unnamed(points: Vec<(f64, f64)>, paint: Paint, marker: Option<Marker>) -> Self {
        Self { name: String::new(), points, paint, marker }
    }
}

impl Axis {
    pub fn linear(title: &'static str, low: f64, high: f64) -> Self {
        Self { title, is_log: false, low, high: high.max(low + 1.0) }
    }

    /// It is widened to whole powers of ten.
    pub fn log(title: &'static str, low: f64, high: f64) -> Self {
        let low = low.max(1.0).log10().floor();
        Self { title, is_log: true, low, high: high.log10().ceil().max(low + 1.0) }
    }

    /// How far along the axis a value lies, from 0 to 1.
    fn fraction(&self, value: f64) -> f64 {
        let place = if self.is_log { value.log10() } else { value };
        ((place - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    /// No more than about `most` round values, each as a fraction of the axis and a label.
    fn ticks(&self, most: f64) -> Vec<(f64, String)> {
        let span = self.high - self.low;
        let step = round_step(span / most);
        let label = |place: u64| match place {
            _ if !self.is_log => grouped(place),
            _ if self.high <= 4.0 || place <= 1 => grouped(10_u64.pow(place as u32)),
            _ => format!("10{}", superscript(place as u32)),
        };
        let places = ((self.low as u64).div_ceil(step)..=self.high as u64 / step).map(|index| index * step);
        places.map(|place| ((place as f64 - self.low) / span, label(place))).collect()
    }
}

/// The first of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub fn round_step(least: f64) -> u64 {
    let mut steps = (0..18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps.find(|&step| step as f64 >= least).unwrap_or(u64::MAX)
}

impl Chart {
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(self.width, self.height);
        let (key_places, key_height) = self.key_below().unwrap_or_default();
        let (bottom, right) = (self.height - BOTTOM - key_height, self.width - RIGHT);
        let rules = self.y.ticks((bottom - TOP) / 34.0);
        let longest = rules.iter().map(|(_, label)| label.chars().count()).max().unwrap_or(0);
        let left = longest as f64 * LETTER + 12.0;
        let at = |x: f64, y: f64| Point::new(left + x * (right - left), bottom - y * (bottom - TOP));

        for (y, label) in rules {
            scene.draw(Layer::Back, Paint::stroke(Ink::Faint, 0.3)).line(&[at(0.0, y), at(1.0, y)]);
            scene.write(at(0.0, y).moved(-8.0, 0.0), label, TEXT, Ink::Muted).anchored(Anchor::End);
        }
        let frame = Paint::stroke(Ink::Faint, 1.0);
        scene.draw(Layer::Back, frame).line(&[at(0.0, 1.0), at(0.0, 0.0), at(1.0, 0.0)]);
        let widest = if self.x.is_log { 0 } else { grouped(self.x.high as u64).len() };
        for (x, label) in self.x.ticks((right - left) / (widest as f64 * LETTER + 10.0).max(34.0)) {
            scene.draw(Layer::Back, frame).line(&[at(x, 0.0), at(x, 0.0).moved(0.0, 4.0)]);
            scene.write(at(x, 0.0).moved(0.0, 15.0), label, TEXT, Ink::Muted);
        }
        scene.write(at(0.5, 0.0).moved(0.0, 33.0), self.x.title, TEXT, Ink::Muted);
        scene.write(Point::new(2.0, 9.0), self.y.title, TEXT, Ink::Muted).anchored(Anchor::Start);

        let below = key_places.into_iter().map(|place| place.moved(0.0, bottom + BOTTOM));
        let mut keys =
            below.chain((0..).map(|row| at(0.0, 1.0).moved(20.0, 12.0 + f64::from(row) * KEY_ROW)));
        for series in &self.series {
            let place = |&(x, y): &(f64, f64)| at(self.x.fraction(x), self.y.fraction(y));
            let points: Vec<Point> = series.points.iter().map(place).collect();
            let ink = series.paint.stroke.unwrap_or(Ink::Text);
            scene.draw(Layer::Edges, series.paint).line(&points);
            if let Some(marker) = series.marker {
                for &point in &points {
                    marker.draw(&mut scene, point, ink);
                }
            }
            if series.name.is_empty() {
                continue;
            }
            if let Some((marker, key)) = series.marker.and_then(|marker| Some((marker, keys.next()?))) {
                // A panel behind the key hides the grid lines there.
                let room = 30.0 + series.name.chars().count() as f64 * LETTER;
                scene.draw(Layer::Back, Paint::fill(Ink::Panel)).rectangle(
                    key.moved(-14.0, -9.0),
                    room,
                    18.0,
                );
                scene.draw(Layer::Edges, series.paint).line(&[key.moved(-11.0, 0.0), key.moved(11.0, 0.0)]);
                marker.draw(&mut scene, key, ink);
                scene.write(key.moved(17.0, 0.0), &series.name, TEXT, ink).anchored(Anchor::Start);
            } else if let Some(&end) = points.last() {
                name_line(&mut scene, end, &series.name, ink);
            }
        }
        scene
    }

    /// The places of a long key's entries, in as many columns as fit, and the height that they take.
    fn key_below(&self) -> Option<(Vec<Point>, f64)> {
        let keyed = self.series.iter().filter(|series| series.marker.is_some() && !series.name.is_empty());
        // Words are narrower than figures.
        let widths: Vec<f64> =
            keyed.map(|series| 38.0 + series.name.chars().count() as f64 * TEXT * 0.56).collect();
        if widths.len() <= MOST_KEYS_INSIDE {
            return None;
        }
        let widest = |column: &[f64]| column.iter().copied().fold(0.0, f64::max);
        let fits = |&rows: &usize| widths.chunks(rows).map(widest).sum::<f64>() <= self.width;
        let rows = (1..widths.len()).find(fits).unwrap_or(widths.len());
        let (mut places, mut left) = (Vec::new(), 14.0);
        for column in widths.chunks(rows) {
            places.extend((0..column.len()).map(|row| Point::new(left, (row as f64 + 0.7) * KEY_ROW)));
            left += widest(column);
        }
        Some((places, (rows as f64 + 0.3) * KEY_ROW))
    }
}

/// Writes a name after the end of a line, or above it if it would not fit there.
fn name_line(scene: &mut Scene, end: Point, name: &str, ink: Ink) {
    let fits = end.x + 8.0 + name.chars().count() as f64 * LETTER <= scene.width;
    let (at, anchor) =
        if fits { (end.moved(8.0, 0.0), Anchor::Start) } else { (end.moved(0.0, -12.0), Anchor::End) };
    scene.draw(Layer::Marks, Paint::stroke(ink, 5.0)).dot(end);
    scene.write(at, name, TEXT, ink).anchored(anchor).bold(true);
}

impl Marker {
    fn draw(self, scene: &mut Scene, centre: Point, ink: Ink) {
        let outline = Paint::stroke(ink, 1.4);
        // Crosses go over the hollow shapes, so that two series with equal values both show.
        let figure = match self {
            Self::Dot(width) => scene.draw(Layer::Marks, Paint::stroke(ink, width)),
            Self::Cross | Self::Plus | Self::Bar => scene.draw(Layer::Front, outline),
            _ => scene.draw(Layer::Marks, outline.filled(Ink::Panel)),
        };
        let at = |x, y| centre.moved(x, y);
        match self {
            Self::Dot(_) => figure.dot(centre),
            Self::Circle => figure.circle(centre, 3.4),
            Self::Square => figure.square(centre, 6.2),
            Self::Diamond => figure.polygon(&[at(0.0, -4.2), at(4.2, 0.0), at(0.0, 4.2), at(-4.2, 0.0)]),
            Self::Up => figure.polygon(&[at(0.0, -4.0), at(3.8, 3.0), at(-3.8, 3.0)]),
            Self::Down => figure.polygon(&[at(0.0, 4.0), at(3.8, -3.0), at(-3.8, -3.0)]),
            Self::Bar => figure.line(&[at(0.0, -6.0), at(0.0, 6.0)]),
            Self::Cross => figure.cross(centre, 3.6),
            Self::Plus => figure.line(&[at(-4.5, 0.0), at(4.5, 0.0)]).line(&[at(0.0, -4.5), at(0.0, 4.5)]),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(axis: Axis, most: f64) -> Vec<String> {
        axis.ticks(most).into_iter().map(|(_, label)| label).collect()
    }

    #[test]
    fn ticks_fall_on_round_numbers() {
        assert_eq!(labels(Axis::linear("", 1.0, 13.0), 7.0), ["2", "4", "6", "8", "10", "12"]);
        assert_eq!(labels(Axis::linear("", 0.0, 2500.0), 3.0), ["0", "1,000", "2,000"]);
        assert_eq!(labels(Axis::log("", 12.0, 900.0), 9.0), ["10", "100", "1,000"]);
        assert_eq!(labels(Axis::log("", 0.0, 4e9), 2.0), ["1", "10⁵", "10¹⁰"]);
    }

    #[test]
    fn a_log_axis_gives_each_power_of_ten_the_same_room() {
        let axis = Axis::log("", 1.0, 1e4);
        let percents = [0.0, 1.0, 10.0, 1e3, 1e9].map(|value| (axis.fraction(value) * 100.0).round() as u32);
        assert_eq!(percents, [0, 0, 25, 75, 100]);
    }
}
