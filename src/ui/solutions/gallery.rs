//! The solutions of one board, and which of them is chosen.

use yew::prelude::*;

use super::grid::SolutionGrid;
use super::{chosen, heat, instead};
use crate::queens::notation::Naming;
use crate::queens::symmetry::{Grouping, SolutionIndex};
use crate::search::Problem;
use crate::state::solutions::{Gallery, GalleryAction};
use crate::state::{Action, Shared};
use crate::ui::Page;
use crate::ui::widgets::{button, progress};

/// A complete index, and how to show it.
#[derive(Clone, PartialEq)]
pub struct Collection {
    pub index: Shared<SolutionIndex>,
    pub grouping: Grouping,
    pub naming: Naming,
}

impl Collection {
    pub fn noun(&self) -> &'static str {
        if self.grouping == Grouping::Classes { "Class" } else { "Solution" }
    }
}

pub fn gallery(page: &Page, gallery: &Shared<Gallery>) -> Html {
    let Some(index) = gallery.index.clone() else { return Html::default() };
    let n = index.n;
    if !index.is_complete() {
        let percent = format!("{}%", (index.progress() * 100.0) as u32);
        return instead(
            format!("Finding every solution for {n} queens…"),
            progress(percent, Some(index.progress())),
        );
    }
    let Some((solution, symmetry)) = gallery.chosen else {
        let watch = button("See why in the search", page.on_click(Action::OpenAddress(format!("n={n}"))));
        return instead(format!("There is no solution for {n} queens."), watch.html());
    };
    let picked = index.number_of(gallery.grouping, solution);
    let naming = Naming::new(page.settings.labels, &Problem::new(n));
    let collection = Collection { index, grouping: gallery.grouping, naming };
    let send = page.on(Action::Gallery);
    html! {
        <div class="panes gallery">
            <SolutionGrid page={page.clone()} collection={collection.clone()} {picked}
                onpick={send.reform(GalleryAction::Pick)} onopen={send.reform(|()| GalleryAction::ShowInSearch)} />
            { chosen::card(&collection, &solution, symmetry, &send) }
            { heat::card(&collection) }
        </div>
    }
}
