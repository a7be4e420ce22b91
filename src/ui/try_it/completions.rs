//! Says whether a position can be completed, and in how many ways.

use yew::prelude::*;

use crate::prose::{approximate, pluralize};
use crate::queens::completion::CountingTime;
use crate::state::try_it::{CompletionStatus, Completions};
use crate::ui::widgets::{button, progress};

/// `set_wanted` starts or stops the work.
pub fn completion_count(completions: &Completions, set_wanted: &Callback<bool>) -> Option<Html> {
    let control = |label: &'static str, is_wanted: bool| {
        button(label, set_wanted.reform(move |_| is_wanted)).class("quiet").html()
    };
    let busy = |label: &str, fraction| html! { <>{ progress(label.to_owned(), fraction) }{ control("Cancel", false) }</> };

    let (class, words, tools) = match completions.status()? {
        CompletionStatus::Unknown => {
            ("", "Stopped before a completion was found.".to_owned(), control("Look again", true))
        }
        CompletionStatus::Looking => ("", String::new(), busy("Looking for a completion…", None)),
        CompletionStatus::DeadEnd => {
            ("attack", "No conflict, but a dead end: it cannot be completed.".to_owned(), Html::default())
        }
        CompletionStatus::Counted(ways) => {
            ("solution", format!("It can be completed in {}.", pluralize(ways, "way")), Html::default())
        }
        CompletionStatus::Counting(fraction) => (
            "solution",
            "It can be completed in at least one way.".to_owned(),
            busy("Counting…", Some(fraction)),
        ),
        CompletionStatus::Uncounted(estimate) => {
            let tools = match estimate.counting_time() {
                CountingTime::Seconds => control("Count on", true),
                CountingTime::Minutes => control("Count exactly (minutes or more)", true),
                CountingTime::Hopeless => {
                    html! { <span class="hint">{ "An exact count would take too long." }</span> }
                }
            };
            let guess =
                estimate.ways.map(|ways| format!(" ({} by estimate)", approximate(ways))).unwrap_or_default();
            ("solution", format!("It can be completed in at least one way{guess}."), tools)
        }
    };
    Some(html! {
        <div class="completions row">
            <p {class} role="status">{ words }</p>
            { tools }

        </div>
    })
}
