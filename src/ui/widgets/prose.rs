//! Headings, sentences and figures.

use yew::prelude::*;

use super::terms::with_terms;
use crate::prose::{Sentence, Tone, grouped};
use crate::state::Action;
use crate::ui::page::Page;

pub fn card_head(title: &str, tools: Html) -> Html {
    html! { <div class="card-head"><h2>{ title }</h2><div class="tools">{ tools }</div></div> }
}

/// While `is_quiet`, a screen reader is not told of changes, so that a run does not flood it.
pub fn sentence(sentence: Sentence, is_quiet: bool) -> Html {
    let phrase = |(tone, words): (Tone, String)| {
        let class = match tone {
            Tone::Plain => return html! { <span>{ with_terms(&words, false) }</span> },
            Tone::Now => "now",
            Tone::Attack => "attack",
            Tone::Solution => "solution",
        };
        html! { <strong {class}>{ with_terms(&words, false) }</strong> }
    };
    // A translator reorders the phrases, so a new sentence takes a new element.
    let key: String = sentence.0.iter().map(|(_, words)| words.as_str()).collect();
    html! {
        <p class="sentence" aria-live={if is_quiet { "off" } else { "polite" }} aria-atomic="true">
            <span {key}>{ sentence.0.into_iter().map(phrase).collect::<Html>() }</span>
        </p>
    }
}

fn singular(name: &str) -> String {
    name.strip_suffix("ies").map_or_else(|| name.trim_end_matches('s').to_owned(), |stem| format!("{stem}y"))
}

/// Named figures. One that is not known exactly is not guessed.
pub fn counters(counters: &[(&'static str, Option<u64>)]) -> Html {
    let is_long = counters.iter().any(|(_, value)| value.is_some_and(|value| value >= 1_000_000));
    html! {
        <dl class={classes!("counters", is_long.then_some("long"))}>
            for &(name, value) in counters {
                <div>
                    <dt>{ if value == Some(1) { singular(name) } else { name.to_owned() } }</dt>
                    if let Some(value) = value {
                        <dd>{ grouped(value) }</dd>
                    } else {
                        <dd class="unknown">{ "unknown" }</dd>
                    }
                </div>
            }
        </dl>
    }
}

/// `fraction` is from 0 to 1, or `None` if the end is not known.
pub fn progress(label: String, fraction: Option<f64>) -> Html {
    let value = fraction.map(|fraction| ((fraction * 1e3) as u32).to_string());
    html! { <label class="progress"><progress max="1000" {value} /><span>{ label }</span></label> }
}

#[expect(clippy::needless_pass_by_value, reason = "it is mapped over errors of every type")]
pub fn failure(cause: impl ToString) -> Html {
    html! { <p class="attack" role="alert">{ cause.to_string() }</p> }
}

/// Paragraphs that each open with a few words in bold.
pub fn paragraphs(paragraphs: &[(&'static str, &'static str)]) -> Html {
    html! { for &(lead, rest) in paragraphs { <p><strong>{ lead }</strong>{ " " }{ rest }</p> } }
}

/// Says that a worker has failed, if one has. Nothing more is asked of workers until the user retries.
pub fn worker_notice(page: &Page) -> Html {
    html! {
        if let Some(error) = page.worker_error {
            <div class="notice">
                <p role="alert">{ error.to_string() }</p>
                { super::button("Retry", page.on_click(Action::Retry)).html() }
            </div>
        }
    }
}
