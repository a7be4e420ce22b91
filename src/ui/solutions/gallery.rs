//! The solutions of one board, and which of them is chosen.

use std::rc::Rc;

use yew::prelude::*;

use super::survey::use_survey;
use super::wall::Wall;
use super::{chosen, heat, instead};
use crate::board::Symmetry;
use crate::gallery::{Exhibit, Solution, Survey};
use crate::notation::{Naming, grouped};
use crate::search::Problem;
use crate::state::{Action, Notice};
use crate::ui::Page;
use crate::ui::parts::{button, progress, when};

/// A complete survey, and how to show it.
#[derive(Clone)]
pub struct Collection {
    pub survey: Rc<Survey>,
    pub exhibit: Exhibit,
    pub naming: Naming,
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

    pub fn noun(&self) -> &'static str {
        if self.exhibit == Exhibit::Classes { "Class" } else { "Solution" }
    }
}

#[derive(PartialEq, Properties)]
pub struct GalleryProps {
    pub page: Page,
    pub n: u8,
}

#[component]
pub fn Gallery(&GalleryProps { ref page, n }: &GalleryProps) -> Html {
    let survey = use_survey(&page.store, n);
    let choice = use_state(|| None::<(Solution, Symmetry)>);
    let total = survey.as_ref().map_or(0, |survey| survey.total(Exhibit::Solutions));
    use_solution_within(page, total);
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
    let Some((solution, symmetry)) = chosen.or_else(|| linked(settings.solution.min(total).max(1))) else {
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

/// A link can name a solution past the last, which shows only once they have been counted.
#[hook]
fn use_solution_within(page: &Page, total: u32) {
    let page = page.clone();
    use_effect_with((page.model.settings.solution, total), move |&(wanted, total)| {
        if wanted > total && total > 0 {
            let last = grouped(total.into());
            let allowed = format!("from 1 to {last} on this board");
            page.set(|settings, solution| settings.solution = solution).emit(total);
            page.store.dispatch(Action::Notify(Notice::bad_value(
                "solution",
                &wanted.to_string(),
                &allowed,
                &last,
            )));
        }
    });
}
