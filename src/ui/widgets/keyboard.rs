use yew::prelude::*;

/// A listener that emits what `meaning` makes of a key, and then keeps that key from all else.
pub fn on_key<T: 'static>(
    callback: &Callback<T>,
    meaning: impl Fn(&KeyboardEvent) -> Option<T> + 'static,
) -> Callback<KeyboardEvent> {
    super::when(callback, move |event: KeyboardEvent| {
        meaning(&event).filter(|_| !is_chord(&event)).inspect(|_| event.prevent_default())
    })
}

/// A chord belongs to the browser. Many keyboards need `AltGr`, which may come as Ctrl and Alt, for brackets.
pub fn is_chord(event: &KeyboardEvent) -> bool {
    (event.ctrl_key() || event.meta_key() || event.alt_key()) && !event.get_modifier_state("AltGraph")
}
