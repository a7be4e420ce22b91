//! An animated GIF, a frame at a time. Frames share one palette, so their bytes need only be joined.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use serde::{Deserialize, Serialize};

use super::{SLIDE_HEIGHT, SLIDE_WIDTH};
use crate::scene::{Colours, Ink, hex};

/// Hundredths of a second.
const DELAY: u16 = 120;
const LAST_DELAY: u16 = 400;
const UNCHANGED: u8 = 255;

/// Pixels are RGBA, as a canvas gives them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GifFrame {
    /// Empty for the first frame.
    #[serde(with = "serde_bytes")]
    pub previous: Vec<u8>,
    #[serde(with = "serde_bytes")]
    pub pixels: Vec<u8>,
    pub is_last: bool,
    pub colours: Colours,
}

impl GifFrame {
    /// This frame's share of the file: the first has the header too, and the last the trailer.
    pub fn encode(&self) -> Vec<u8> {
        const IN_MEMORY: &str = "a whole frame can be written to memory";
        let palette = palette(self.colours);
        let mut encoder =
            Encoder::new(Vec::new(), SLIDE_WIDTH, SLIDE_HEIGHT, palette.as_flattened()).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        let start = if self.previous.is_empty() { 0 } else { encoder.get_ref().len() };
        let frame = Frame {
            width: SLIDE_WIDTH,
            height: SLIDE_HEIGHT,
            delay: if self.is_last { LAST_DELAY } else { DELAY },
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: Cow::Owned(self.indices(&palette)),
            ..Frame::default()
        };
        encoder.write_frame(&frame).expect(IN_MEMORY);
        let end = encoder.get_ref().len();
        let file = encoder.into_inner().expect(IN_MEMORY);
        file[start..if self.is_last { file.len() } else { end }].to_vec()
    }

    fn indices(&self, palette: &[[u8; 3]]) -> Vec<u8> {
        let previous = self.previous.as_chunks::<4>().0;
        let mut known = std::collections::BTreeMap::new();
        let index = |(at, pixel): (usize, &[u8; 4])| {
            if previous.get(at) == Some(pixel) {
                return UNCHANGED;
            }
            *known.entry(u32::from_le_bytes(*pixel)).or_insert_with(|| nearest(palette, *pixel))
        };
        self.pixels.as_chunks::<4>().0.iter().enumerate().map(index).collect()
    }
}

fn nearest(palette: &[[u8; 3]], pixel: [u8; 4]) -> u8 {
    let distance = |colour: [u8; 3]| -> u32 {
        colour.into_iter().zip(pixel).map(|(one, other)| u32::from(one.abs_diff(other)).pow(2)).sum()
    };
    (0..UNCHANGED).min_by_key(|&index| distance(palette[usize::from(index)])).unwrap_or(0)
}

/// The inks, and the blends that smooth their edges on paper and on either kind of square.
fn palette(colours: Colours) -> [[u8; 3]; 256] {
    const WASHES: [Ink; 4] = [Ink::Shade, Ink::Pruned, Ink::NowWash, Ink::SolutionWash];
    const GRAPH: [Ink; 6] = [Ink::Yellow, Ink::Sky, Ink::Pink, Ink::Green, Ink::Orange, Ink::Violet];
    const GROUNDS: [Ink; 3] = [Ink::Panel, Ink::LightSquare, Ink::DarkSquare];
    const PENS: [Ink; 10] = [
        Ink::Text,
        Ink::Muted,
        Ink::Faint,
        Ink::Now,
        Ink::Attack,
        Ink::Solution,
        Ink::PieceMark,
        Ink::PieceNow,
        Ink::PieceAttack,
        Ink::PieceSolution,
    ];
    const SHADES: u16 = 8;
    let rgb = |ink| {
        let [_, rgb @ ..] = u32::from_str_radix(hex(ink, colours), 16).unwrap_or(0).to_be_bytes();
        rgb
    };
    let blends = PENS.into_iter().flat_map(|pen| GROUNDS.map(|ground| (rgb(pen), rgb(ground)))).flat_map(
        |(pen, ground)| {
            (0..SHADES).map(move |shade| {
                [0, 1, 2].map(|channel| {
                    let (pen, ground) = (u16::from(pen[channel]), u16::from(ground[channel]));
                    ((pen * (SHADES - shade) + ground * shade) / SHADES) as u8
                })
            })
        },
    );
    let mut all = GROUNDS.into_iter().chain(WASHES).chain(GRAPH).map(rgb).chain(blends);
    std::array::from_fn(|_| all.next().unwrap_or([255; 3]))
}
