use kurbo::{Circle, PathEl};

use super::{Layer, Moved, Paint, Point, Rect};

/// Any number of outlines with one paint. In SVG they share one `<path>`.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub layer: Layer,
    pub paint: Paint,
    pub strokes: Vec<Stroke>,
}

/// One part of a figure. Rectangles and circles stay whole, as SVG and TeX write them shorter than curves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stroke {
    Path(PathEl),
    /// With a negative width it winds the other way, and so cuts a hole in what it overlaps.
    Rect(Rect),
    Circle(Circle),
    /// A line of no length, which round caps turn into a dot as wide as the pen.
    Dot(Point),
}

impl Figure {
    fn add(&mut self, stroke: Stroke) -> &mut Self {
        self.strokes.push(stroke);
        self
    }

    pub fn line(&mut self, points: &[Point]) -> &mut Self {
        for (index, &point) in points.iter().enumerate() {
            self.add(Stroke::Path(if index == 0 { PathEl::MoveTo(point) } else { PathEl::LineTo(point) }));
        }
        self
    }

    pub fn polygon(&mut self, points: &[Point]) -> &mut Self {
        self.line(points).add(Stroke::Path(PathEl::ClosePath))
    }

    pub fn rectangle(&mut self, corner: Point, width: f64, height: f64) -> &mut Self {
        self.add(Stroke::Rect(Rect::new(corner.x, corner.y, corner.x + width, corner.y + height)))
    }

    pub fn square(&mut self, centre: Point, side: f64) -> &mut Self {
        self.rectangle(centre.moved(-side / 2.0, -side / 2.0), side, side)
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        self.add(Stroke::Circle(Circle::new(centre, radius)))
    }

    /// A circle, drawn out sideways to `reach` from its centre.
    pub fn pill(&mut self, centre: Point, reach: f64, radius: f64) -> &mut Self {
        if reach <= radius {
            return self.circle(centre, radius);
        }
        // Control points this far out make one cubic curve almost a half circle.
        let (straight, bulge) = (reach - radius, reach + radius / 3.0);
        self.line(&[centre.moved(-straight, -radius)]);
        for side in [1.0, -1.0] {
            let at = |right: f64, down: f64| centre.moved(side * right, side * down);
            self.add(Stroke::Path(PathEl::LineTo(at(straight, -radius))));
            self.add(Stroke::Path(PathEl::CurveTo(
                at(bulge, -radius),
                at(bulge, radius),
                at(straight, radius),
            )));
        }
        self.add(Stroke::Path(PathEl::ClosePath))
    }

    pub fn dot(&mut self, centre: Point) -> &mut Self {
        self.add(Stroke::Dot(centre))
    }

    pub fn cross(&mut self, centre: Point, reach: f64) -> &mut Self {
        self.line(&[centre.moved(-reach, -reach), centre.moved(reach, reach)]);
        self.line(&[centre.moved(reach, -reach), centre.moved(-reach, reach)])
    }
}

/// The value of an SVG path's `d`.
pub fn path_data(strokes: &[Stroke]) -> String {
    let mut data = Vec::with_capacity(12 * strokes.len());
    let mut command = |letters: &str, numbers: &[f64]| {
        letters.bytes().for_each(|letter| data.push(letter));
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                data.push(b' ');
            }
            push_decimal(&mut data, number);
        }
    };
    for &stroke in strokes {
        match stroke {
            Stroke::Path(PathEl::MoveTo(to)) => command("M", &[to.x, to.y]),
            Stroke::Path(PathEl::LineTo(to)) => command("L", &[to.x, to.y]),
            Stroke::Path(PathEl::QuadTo(by, to)) => command("Q", &[by.x, by.y, to.x, to.y]),
            Stroke::Path(PathEl::CurveTo(a, b, to)) => command("C", &[a.x, a.y, b.x, b.y, to.x, to.y]),
            Stroke::Path(PathEl::ClosePath) => command("z", &[]),
            Stroke::Rect(Rect { x0, y0, x1, y1 }) => {
                command("M", &[x0, y0]);
                for (letter, to) in [("H", x1), ("V", y1), ("H", x0)] {
                    command(letter, &[to]);
                }
                command("z", &[]);
            }
            Stroke::Circle(Circle { center, radius }) => {
                // Both arcs must span exactly a diameter after rounding, or the circle comes out lopsided.
                let radius = (radius * 10.0).round() / 10.0;
                command("M", &[center.x - radius, center.y]);
                for across in [2.0 * radius, -2.0 * radius] {
                    command("a", &[radius, radius, 0.0, 1.0, 0.0, across, 0.0]);
                }
                command("z", &[]);
            }
            Stroke::Dot(at) => {
                command("M", &[at.x, at.y]);
                // Some programs drop a line of no length, and with it the dot.
                command("h.01", &[]);
            }
        }
    }
    ascii(data)
}

/// A coordinate to a tenth of a pixel.
pub fn decimal(number: f64) -> String {
    let mut text = Vec::new();
    push_decimal(&mut text, number);
    ascii(text)
}

fn ascii(bytes: Vec<u8>) -> String {
    String::from_utf8(bytes).unwrap_or_default()
}

/// A large tree writes some 20,000 of these a frame, which `format!` makes a noticeable cost.
fn push_decimal(text: &mut Vec<u8>, number: f64) {
    let tenths = (number.abs() * 10.0 + 0.5) as u32;
    // It is written from the right, with room for a sign and every digit.
    let mut letters = [b'-'; 12];
    (letters[10], letters[11]) = (b'.', b'0' + (tenths % 10) as u8);
    let (mut start, mut whole) = (10, tenths / 10);
    while start == 10 || whole > 0 {
        start -= 1;
        letters[start] = b'0' + (whole % 10) as u8;
        whole /= 10;
    }
    start -= usize::from(number < 0.0 && tenths > 0);
    text.extend_from_slice(&letters[start..if tenths.is_multiple_of(10) { 10 } else { 12 }]);
}
