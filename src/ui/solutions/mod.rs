//! The Solutions view.

mod chosen;
mod gallery;
mod grid;
mod heat;
mod tiling;

use yew::prelude::*;

use super::Page;
use super::widgets::{button, memoized, settings_bar, size_field, switch};
use crate::queens::symmetry::MAX_INDEXED_N;
use crate::search::MAX_N;
use crate::state::Model;
use gallery::Collection;

pub fn view(page: &Page, model: &Model) -> Html {
    let settings = &page.settings;
    let (n, resize) = (settings.problem.n, page.set(|settings, n| settings.problem.n = n));
    let set_grouped = page.set(|settings, is_on| settings.is_grouped = is_on);
    let grouping = switch("Group by symmetry", settings.is_grouped, set_grouped);
    html! {
        <main class="view">
            { settings_bar(html! { <>{ size_field(page, MAX_N, |settings| settings.problem.n, |settings, n| settings.problem.n = n) }{ grouping }</> }) }
            if n > MAX_INDEXED_N {
                { too_large(n, &resize) }
            } else {
                { memoized(page, model.screens.gallery.clone(), gallery::gallery) }
            }
        </main>
    }
}

fn too_large(n: u8, resize: &Callback<u8>) -> Html {
    instead(
        format!(
            "The gallery goes up to {MAX_INDEXED_N} queens. {n} have too many solutions to look through."
        ),
        button(format!("Show {MAX_INDEXED_N} queens"), resize.reform(|_| MAX_INDEXED_N)).html(),
    )
}

/// Why there is no gallery, and what comes next.
fn instead(words: String, next: Html) -> Html {
    html! {
        <div class="panes"><section class="card no-gallery"><p role="status">{ words }</p>{ next }</section></div>
    }
}
