//! Says whether a position can be completed, and counts the ways.

use yew::prelude::*;

use crate::board::Square;
use crate::browser::Outcome;
use crate::complete::{Completions, Cost, Question, Start, Survey};
use crate::notation::{approximate, counted};
use crate::ui::Page;
use crate::ui::parts::{button, failure, progress, use_job};
use crate::work::{Answer, Job};

#[derive(PartialEq, Properties)]
pub struct CompletionsProps {
    pub page: Page,
    pub n: u8,
    /// No two of them attack.
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    /// Told of one completion (all its queens), or that there is none, as soon as that is known.
    #[prop_or_default]
    pub onanswer: Callback<Option<Vec<Square>>>,
}

/// How far the count for one position has got.
#[derive(Clone, PartialEq)]
struct Count {
    start: Start,
    parts_done: u32,
    ways: u64,
    /// Whether the user has asked for the work or cancelled it.
    is_wanted: Option<bool>,
}

#[component]
pub fn CompletionCount(props: &CompletionsProps) -> Html {
    let start = Start { n: props.n, queens: props.queens.clone(), blocked: props.blocked.clone() };
    let fresh = Count { start: start.clone(), parts_done: 0, ways: 0, is_wanted: None };
    let kept = use_state(|| fresh.clone());
    let count = if kept.start == start { (*kept).clone() } else { fresh };

    // Once the survey is in, Cancel stops only the count.
    let surveyed = use_mut_ref(|| None::<Start>);
    let is_surveying = count.is_wanted != Some(false) || surveyed.borrow().as_ref() == Some(&start);
    let first =
        use_job(&props.page.store, is_surveying.then(|| Job::Complete(Question::Survey(start.clone()))));
    surveyed.replace(first.is_some().then(|| start.clone()));
    let found = completions(first.as_deref());
    let survey = if let Some(Completions::Survey(survey)) = found { Some(survey) } else { None };
    let onanswer = props.onanswer.clone();
    let answer = found.map(|_| survey.map(|survey| survey.completion.clone()));
    use_effect_with((start.clone(), answer), move |(_, answer)| {
        if let Some(completion) = answer {
            onanswer.emit(completion.clone());
        }
    });

    let (part, parts) = (count.parts_done, survey.map_or(0, Survey::parts));
    let is_counting =
        part < parts && count.is_wanted.unwrap_or(survey.map(Survey::cost) == Some(Cost::Seconds));
    let latest = use_job(
        &props.page.store,
        is_counting.then_some(Job::Complete(Question::Count { start, part, parts })),
    );
    let next = match completions(latest.as_deref()) {
        Some(Completions::Count(ways)) => {
            Some(Count { parts_done: part + 1, ways: count.ways + ways, ..count.clone() })
        }
        _ => None,
    };
    let setter = kept.setter();
    use_effect_with(next, move |next| next.iter().for_each(|next| setter.set(next.clone())));

    let wish = |label: &'static str, is_wanted: bool| {
        let (setter, count) = (kept.setter(), Count { is_wanted: Some(is_wanted), ..count.clone() });
        button(label, Callback::from(move |_| setter.set(count.clone()))).class("quiet").html()
    };
    let busy = |label: &str, fraction| {
        html! { <>{ progress(label.to_owned(), fraction) }{ wish("Cancel", false) }</> }
    };
    let trouble = [&first, &latest].into_iter().find_map(|outcome| outcome.as_deref()?.as_ref().err());
    let (class, words, tools) = match (found, survey) {
        (None, _) if trouble.is_some() => {
            ("", "It is not known whether this can be completed.".to_owned(), Html::default())
        }
        (None, _) if is_surveying => ("", String::new(), busy("Looking for a completion…", None)),
        (None, _) => ("", "Stopped before a completion was found.".to_owned(), wish("Look again", true)),
        (_, None) => {
            ("attack", "No conflict, but a dead end: it cannot be completed.".to_owned(), Html::default())
        }
        _ if part == parts => {
            ("solution", format!("It can be completed in {}.", counted(count.ways, "way")), Html::default())
        }
        (_, Some(survey)) => {
            let tools = match survey.cost() {
                _ if trouble.is_some() => Html::default(),
                _ if is_counting => busy("Counting…", Some(f64::from(part) / f64::from(parts))),
                Cost::Seconds => wish("Count on", true),
                Cost::Minutes => wish("Count exactly (minutes or more)", true),
                Cost::Hopeless => {
                    html! { <span class="hint">{ "An exact count would take too long." }</span> }
                }
            };
            let estimate = survey.estimate.filter(|_| !is_counting);
            let guess =
                estimate.map(|ways| format!(" ({} by estimate)", approximate(ways))).unwrap_or_default();
            ("solution", format!("It can be completed in at least one way{guess}."), tools)
        }
    };
    html! {
        <div class="completions row">
            <p {class} role="status">{ words }</p>
            { tools }
            { trouble.map(|cause| failure(cause)) }
        </div>
    }
}

fn completions(outcome: Option<&Outcome>) -> Option<&Completions> {
    if let Some(Ok(Answer::Complete(completions))) = outcome { Some(completions) } else { None }
}
