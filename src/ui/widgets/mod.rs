//! Small pieces that all views share, so that they look and behave alike.

mod bar;
mod button;
mod camera;
mod copy;
mod dialog;
mod file;
mod fitted;
mod gestures;
mod icon;
mod keyboard;
mod link;
mod memoized;
mod menu;
mod number;
mod picture;
mod presses;
mod prose;
mod select;
mod table;
mod terms;

pub use bar::{rare_settings, settings_bar};
pub use button::{Button, button, earlier_button, run_button, step_buttons};
pub use camera::{arrow_pan, camera_buttons};
pub use copy::{CopyButton, selectable};
pub use dialog::Modal;
pub use file::{download_button, file_button, text_preview};
pub use fitted::Fitted;
pub use gestures::use_gestures;
pub use icon::Icon;
pub use keyboard::{arrow_square, is_chord, on_key};
pub use link::{local_address_hint, page_link, tab_link};
pub use memoized::memoized;
pub use menu::{GroupedPicker, MenuGroup, close_menus_on_click_away, menu, menu_item, picker, quiet_picker};
pub use number::{NumberField, number_field, size_field};
pub use picture::{chart_size, is_small_window, picture, position_in, shapes};
pub use presses::{is_stray_click, is_used_by_pointer, release_keys, watch_presses};
pub use prose::{card_head, counters, failure, paragraphs, progress, sentence, worker_notice};
pub use select::{choice, choice_among, switch, tabs, tabs_among};
pub use table::{table, table_of_parts, table_part};
pub use terms::{watch_terms, with_terms};

/// A listener that calls `callback` only for the events in which `find` finds something.
pub fn when<E: 'static, T: 'static>(
    callback: &yew::Callback<T>,
    find: impl Fn(E) -> Option<T> + 'static,
) -> yew::Callback<E> {
    let callback = callback.clone();
    yew::Callback::from(move |event| find(event).into_iter().for_each(|found| callback.emit(found)))
}
