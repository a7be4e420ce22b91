//! Inks on paper. Other programs know no CSS variables, so these are plain hex colours.

use super::Ink;
use crate::choice::choices;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Colours {
    Full,
    Mono,
}

choices!(Colours {
    Full => "colour" "Colour",
    Mono => "mono" "Black and white",
});

/// Six hex digits. In colour they follow the light theme, with lines dark enough to print.
pub fn hex(ink: Ink, colours: Colours) -> &'static str {
    let (full, mono) = match ink {
        Ink::Text | Ink::Piece => ("1C2130", "000000"),
        Ink::Muted => ("5A6274", "333333"),
        Ink::Faint => ("7D8596", "666666"),
        Ink::Shade => ("E2E4EA", "EEEEEE"),
        Ink::Backdrop => ("CFD3DB", "DDDDDD"),
        Ink::Pruned => ("D69F88", "AAAAAA"),
        Ink::Panel => ("FFFFFF", "FFFFFF"),
        Ink::Now => ("3451D6", "000000"),
        Ink::NowWash => ("DFE5FD", "DDDDDD"),
        Ink::Attack => ("BF3B0B", "000000"),
        Ink::Solution => ("067550", "000000"),
        Ink::SolutionWash => ("DCF3E8", "E4E4E4"),
        Ink::LightSquare => ("F1EAD9", "FFFFFF"),
        Ink::DarkSquare => ("CDBD9C", "D0D0D0"),
        Ink::PieceMark => ("7A5C48", "444444"),
        Ink::PieceNow => ("2B45C4", "000000"),
        Ink::PieceAttack => ("B5340A", "666666"),
        Ink::PieceSolution => ("056645", "000000"),
        Ink::Yellow => ("F5DC5B", "F4F4F4"),
        Ink::Sky => ("7CC4F0", "BBBBBB"),
        Ink::Pink => ("F3A6C8", "DDDDDD"),
        Ink::Green => ("6FCFA6", "C8C8C8"),
        Ink::Orange => ("F2A95A", "AAAAAA"),
        Ink::Violet => ("BDA8F2", "E8E8E8"),
    };
    if colours == Colours::Full { full } else { mono }
}
