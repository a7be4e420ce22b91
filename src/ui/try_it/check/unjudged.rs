//! What the page says of a text that gets no verdict, and what to do next.

use yew::prelude::*;

use super::summary::undo;
use crate::choice::Choice;
use crate::debug::advice::{NO_SOLUTION, THEN_PASTE, WHERE_TO_PRINT, print_line};
use crate::debug::check::Overrides;
use crate::debug::recognition::Crash;
use crate::debug::weighing::{Doubt, ReadingOffer};
use crate::queens::code::Language;
use crate::queens::picture::thumbnail;
use crate::state::Action;
use crate::state::try_it::CheckAction;
use crate::ui::page::Page;
use crate::ui::widgets::picture;

pub fn source(language: Option<Language>) -> Html {
    let what = language.map_or("a program".to_owned(), |language| format!("a {} program", language.title()));
    html! {
        <>
            <h2 class="check-headline" role="status">{ format!("This is {what}") }</h2>
            <p>{ "The page runs only Python and JavaScript, but it can replay what this program prints." }</p>
            { how_to_print(language) }
        </>
    }
}

pub fn crash(crash: &Crash) -> Html {
    html! {
        <>
            <h2 class="check-headline" role="status">{ "Your program crashed" }</h2>
            <p><code translate="no">{ &crash.message }</code></p>
            <p class="check-bug">{ crash.cause.advice() }</p>
            { folded_how_to_print() }
        </>
    }
}

pub fn no_solution() -> Html {
    html! {
        <>
            <h2 class="check-headline" role="status">{ "Your program found no solution" }</h2>
            <p class="check-bug">{ NO_SOLUTION }</p>
            <p>{ "If the program is in Python or JavaScript, paste the program itself. Otherwise, print a trace." }</p>
            { how_to_print(None) }
        </>
    }
}

pub fn doubt(page: &Page, overrides: Overrides, doubt: &Doubt, likely_bug: Html) -> Html {
    let offer = |offer: &ReadingOffer| {
        html! {
            <button type="button" class="button" onclick={page.on_click(Action::Check(CheckAction::SetSense(offer.sense)))}>
                { offer.picture.as_ref().map(|(n, queens)| picture(thumbnail(*n, queens), "", None)) }
                <span>{ &offer.words }</span>
            </button>
        }
    };
    html! {
        <>
            <h2 class="check-headline">{ if doubt.offers.is_empty() { "Not checked" } else { "How did you mean it?" } }</h2>
            <p role="alert">{ &doubt.message }</p>
            { likely_bug }
            <div class="check-examples check-offers">{ doubt.offers.iter().map(offer).collect::<Html>() }</div>
            { undo(page, overrides) }
            { folded_how_to_print() }
        </>
    }
}

pub fn folded_how_to_print() -> Html {
    html! { <details class="check-how"><summary>{ "How to print a trace" }</summary>{ how_to_print(None) }</details> }
}

/// For one language, or for all.
fn how_to_print(language: Option<Language>) -> Html {
    let is_shown = |each: &Language| language.map_or(!each.is_pseudocode(), |language| language == *each);
    html! {
        <>
            <p>{ WHERE_TO_PRINT }</p>
            <dl class="print-lines" translate="no">
                for language in Language::all().into_iter().filter(is_shown) {
                    <dt>{ language.title() }</dt><dd><code>{ print_line(language) }</code></dd>
                }
            </dl>
            <p>{ THEN_PASTE }</p>
        </>
    }
}
