//! The theme, which the style sheets read from the root element and storage keeps between visits.

use super::{document, storage};
use crate::state::{Choice, Theme};

const KEY: &str = "theme";

/// Shows the stored theme.
pub fn restore() -> Theme {
    let theme = storage::load(KEY).and_then(|word| Theme::from_word(&word)).unwrap_or_default();
    show(theme);
    theme
}

pub fn change_to(theme: Theme) {
    storage::save(KEY, theme.word());
    show(theme);
}

fn show(theme: Theme) {
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("data-theme", theme.word());
    }
}
