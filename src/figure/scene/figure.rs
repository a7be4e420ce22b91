use super::{Layer, Paint};
use crate::figure::geometry::Point;

/// Any number of outlines with one paint, as the data of a single SVG `<path>`.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub layer: Layer,
    pub paint: Paint,
    pub data: String,
}

/// A coordinate to a tenth of a pixel.
pub fn decimal(number: f64) -> String {
    let mut text = String::new();
    push_decimal(&mut text, number);
    text
}

/// A large tree writes some 20,000 of these a frame, which `format!` makes a noticeable cost.
fn push_decimal(text: &mut String, number: f64) {
    fn push_digits(text: &mut String, number: u32) {
        if number >= 10 {
            push_digits(text, number / 10);
        }
        text.push(char::from(b'0' + (number % 10) as u8));
    }
    let tenths = (number.abs() * 10.0 + 0.5) as u32;
    if number < 0.0 && tenths > 0 {
        text.push('-');
    }
    push_digits(text, tenths / 10);
    if !tenths.is_multiple_of(10) {
        text.push('.');
        push_digits(text, tenths % 10);
    }
}

impl Figure {
    fn command(&mut self, letter: char, numbers: &[f64]) -> &mut Self {
        self.data.push(letter);
        for (index, &number) in numbers.iter().enumerate() {
            if index > 0 {
                self.data.push(' ');
            }
            push_decimal(&mut self.data, number);
        }
        self
    }

    pub fn line(&mut self, points: &[Point]) -> &mut Self {
        for (index, point) in points.iter().enumerate() {
            self.command(if index == 0 { 'M' } else { 'L' }, &[point.x, point.y]);
        }
        self
    }

    pub fn polygon(&mut self, points: &[Point]) -> &mut Self {
        self.line(points).command('z', &[])
    }

    pub fn rectangle(&mut self, corner: Point, width: f64, height: f64) -> &mut Self {
        self.command('M', &[corner.x, corner.y]).command('H', &[corner.x + width]);
        self.command('V', &[corner.y + height]).command('H', &[corner.x]).command('z', &[])
    }

    pub fn square(&mut self, centre: Point, side: f64) -> &mut Self {
        self.rectangle(centre.moved(-side / 2.0, -side / 2.0), side, side)
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Self {
        // Both arcs must span exactly a diameter after rounding, or the circle comes out lopsided.
        let radius = (radius * 10.0).round() / 10.0;
        self.command('M', &[centre.x - radius, centre.y]);
        for across in [2.0 * radius, -2.0 * radius] {
            self.command('a', &[radius, radius, 0.0, 1.0, 0.0, across, 0.0]);
        }
        self.command('z', &[])
    }

    /// A circle, drawn out sideways to `reach` from its centre.
    pub fn pill(&mut self, centre: Point, reach: f64, radius: f64) -> &mut Self {
        const CHORDS: u8 = 10;
        if reach <= radius {
            return self.circle(centre, radius);
        }
        let end = |side: f64| {
            (0..=CHORDS).map(move |chord| {
                let (sine, cosine) = (std::f64::consts::PI * f64::from(chord) / f64::from(CHORDS)).sin_cos();
                centre.moved(side * (reach - radius + radius * sine), -side * radius * cosine)
            })
        };
        self.polygon(&end(1.0).chain(end(-1.0)).collect::<Vec<_>>())
    }

    /// A stroke of no length, which round caps turn into a dot as wide as the stroke.
    pub fn dot(&mut self, centre: Point) -> &mut Self {
        self.command('M', &[centre.x, centre.y]).command('h', &[0.0])
    }

    pub fn cross(&mut self, centre: Point, reach: f64) -> &mut Self {
        self.line(&[centre.moved(-reach, -reach), centre.moved(reach, reach)]);
        self.line(&[centre.moved(reach, -reach), centre.moved(-reach, reach)])
    }
}
