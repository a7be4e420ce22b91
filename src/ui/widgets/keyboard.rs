use yew::prelude::*;

use crate::board::Square;

/// A listener that emits what `meaning` makes of a key, and then keeps that key from all else.
pub fn on_key<T: 'static>(
    callback: &Callback<T>,
    meaning: impl Fn(&KeyboardEvent) -> Option<T> + 'static,
) -> Callback<KeyboardEvent> {
    super::when(callback, move |event: KeyboardEvent| {
        meaning(&event).filter(|_| !is_chord(&event)).inspect(|_| event.prevent_default())
    })
}

/// A chord belongs to the browser. But many keyboards type brackets with `AltGr`, which may come as Ctrl and
/// Alt, or with a Mac's Option.
pub fn is_chord(event: &KeyboardEvent) -> bool {
    let is_typed_bracket = event.alt_key() && !event.meta_key() && matches!(event.key().as_str(), "[" | "]");
    let is_modified = event.ctrl_key() || event.meta_key() || event.alt_key();
    is_modified && !is_typed_bracket && !event.get_modifier_state("AltGraph")
}

/// The square that an arrow key leads to, on a board of size `n`.
pub fn arrow_square(Square { row, column }: Square, key: &str, n: u32) -> Option<Square> {
    Some(match key {
        "ArrowUp" => Square::new(row.saturating_sub(1), column),
        "ArrowDown" => Square::new((row + 1).min(n - 1), column),
        "ArrowLeft" => Square::new(row, column.saturating_sub(1)),
        "ArrowRight" => Square::new(row, (column + 1).min(n - 1)),
        _ => return None,
    })
}
