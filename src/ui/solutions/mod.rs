//! The Solutions view.

mod chosen;
mod gallery;
mod heat;
mod survey;
mod tiling;
mod wall;

use yew::prelude::*;

use super::Page;
use super::parts::{button, settings_bar, size_field, switch};
use crate::gallery::MAX_SURVEYED_N;
use crate::search::MAX_N;
use gallery::{Collection, Gallery};

pub fn view(page: &Page) -> Html {
    let settings = &page.model.settings;
    let (n, resize) = (settings.problem.n, page.set(|settings, n| settings.problem.n = n));
    let set_grouped = page.set(|settings, is_on| settings.is_grouped = is_on);
    let grouping = switch("Group by symmetry", settings.is_grouped, set_grouped);
    html! {
        <main class="view">
            { settings_bar(html! { <>{ size_field(page, n, MAX_N, &resize) }{ grouping }</> }) }
            if n > MAX_SURVEYED_N {
                { too_large(n, &resize) }
            } else {
                // The key starts each board afresh.
                <><Gallery key={n} page={page.clone()} {n} /></>
            }
        </main>
    }
}

fn too_large(n: u8, resize: &Callback<u8>) -> Html {
    instead(
        format!(
            "The gallery goes up to {MAX_SURVEYED_N} queens. {n} have too many solutions to look through."
        ),
        button(format!("Show {MAX_SURVEYED_N} queens"), resize.reform(|_| MAX_SURVEYED_N)).html(),
    )
}

/// Why there is no gallery, and what comes next.
fn instead(words: String, next: Html) -> Html {
    html! {
        <div class="panes"><section class="card no-gallery"><p role="status">{ words }</p>{ next }</section></div>
    }
}
