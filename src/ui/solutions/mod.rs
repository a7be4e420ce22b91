//! The Solutions view.

mod chosen;
mod heat;
mod survey;
mod wall;

use std::rc::Rc;

use yew::prelude::*;

use super::Page;
use super::parts::{button, progress, size_field, switch, when};
use crate::board::Symmetry;
use crate::gallery::{Exhibit, MAX_SURVEYED_N, Solution, Survey};
use crate::notation::Naming;
use crate::search::{MAX_N, Problem};
use crate::state::Action;
use survey::use_survey;
use wall::Wall;

pub fn view(page: &Page) -> Html {
    let settings = &page.model.settings;
    let (n, resize) = (settings.problem.n, page.set(|settings, n| settings.problem.n = n));
    let group = page.set(|settings, is_on| settings.is_grouped = is_on);
    html! {
        <main class="view">
            <div class="settings" role="group" aria-label="Settings">
                { size_field(page, n, MAX_N, &resize) }
                { switch("Group by symmetry", settings.is_grouped, group) }
            </div>
            if n > MAX_SURVEYED_N {
                { instead(format!("The gallery goes up to {MAX_SURVEYED_N} queens. {n} have too many solutions to look through."),
                    button(format!("Show {MAX_SURVEYED_N} queens"), resize.reform(|_| MAX_SURVEYED_N)).html()) }
            } else {
                // The key starts each board afresh.
                <><Gallery key={n} page={page.clone()} {n} /></>
            }
        </main>
    }
}

/// A complete survey, and how to show it.
#[derive(Clone)]
struct Collection {
    survey: Rc<Survey>,
    exhibit: Exhibit,
    naming: Naming,
}

impl PartialEq for Collection {
    fn eq(&self, other: &Self) -> bool {
        (self.exhibit, self.naming) == (other.exhibit, other.naming)
    }
}

impl Collection {
    fn board(&self, number: u32) -> Option<Solution> {
        self.survey.boards(self.exhibit, number..number + 1).pop()
    }

    fn noun(&self) -> &'static str {
        if self.exhibit == Exhibit::Classes { "Class" } else { "Solution" }
    }
}

#[derive(PartialEq, Properties)]
struct GalleryProps {
    page: Page,
    n: u8,
}

#[component]
fn Gallery(&GalleryProps { ref page, n }: &GalleryProps) -> Html {
    let survey = use_survey(&page.store, n);
    let choice = use_state(|| None::<(Solution, Symmetry)>);
    let survey = match survey {
        Ok(survey) => survey,
        Err(fraction) => {
            let words = format!("Finding every solution for {n} queens…");
            return instead(words, progress(format!("{}%", (fraction * 100.0) as u32), Some(fraction)));
        }
    };
    let settings = &page.model.settings;
    let exhibit = if settings.is_grouped { Exhibit::Classes } else { Exhibit::Solutions };
    let collection = Collection { survey, exhibit, naming: Naming::new(settings.labels, &Problem::new(n)) };
    let number = {
        let survey = collection.survey.clone();
        move |(board, symmetry): (Solution, Symmetry)| {
            survey.number_of(Exhibit::Solutions, board.image(symmetry)) + 1
        }
    };
    // The link names the board as it is shown; how it was turned to get there is only for the motion.
    let linked = |number| {
        Some((collection.survey.boards(Exhibit::Solutions, number - 1..number).pop()?, Symmetry::default()))
    };
    let chosen = choice.filter(|&choice| number(choice) == settings.solution);
    let Some((solution, symmetry)) = chosen.or_else(|| linked(settings.solution)).or_else(|| linked(1))
    else {
        let watch = page.on_click(Action::Open(format!("n={n}")));
        return instead(
            format!("There is no solution for {n} queens."),
            button("See why in the search", watch).html(),
        );
    };
    let remember = page.set(|settings, solution| settings.solution = solution);
    let choose = Callback::from(move |chosen| {
        choice.set(Some(chosen));
        remember.emit(number(chosen));
    });
    let boards = collection.clone();
    let onpick = when(&choose, move |number| Some((boards.board(number)?, Symmetry::default())));
    let onturn = choose.reform(move |symmetry| (solution, symmetry));
    let open = chosen::moment_in_search(page, &solution.image(symmetry));
    let picked = collection.survey.number_of(exhibit, solution);
    html! {
        <div class="panes gallery">
            <Wall page={page.clone()} collection={collection.clone()} {picked} {onpick}
                onopen={page.on(move |()| open.clone())} />
            { chosen::card(page, &collection, &solution, symmetry, &onturn) }
            { heat::card(&collection) }
        </div>
    }
}

/// Why there is no gallery, and what comes next.
fn instead(words: String, next: Html) -> Html {
    html! {
        <div class="panes"><section class="card no-gallery"><p role="status">{ words }</p>{ next }</section></div>
    }
}
