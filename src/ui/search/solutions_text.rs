use yew::prelude::*;

use crate::notation::{Form, grouped, print_solutions};
use crate::ui::PageProps;
use crate::ui::parts::{
    CopyButton, Modal, choice, download_button, failure, progress, text_preview, use_job,
};
use crate::work::{Answer, Job, LIST_LIMIT, SolutionList};

#[component]
pub fn SolutionsText(PageProps { page }: &PageProps) -> Html {
    let form = use_state(Form::default);
    let player = page.model.player();
    let (problem, tally) = (player.space().problem.clone(), player.walk.tally());
    let name = format!("queens-{}-solutions.txt", problem.n);

    let listing = tally.map(|mut so_far| {
        so_far.solutions = so_far.solutions.min(LIST_LIMIT);
        Job::List(SolutionList { problem, form: *form, so_far })
    });
    let outcome = use_job(&page.store, listing.clone().filter(|job| !job.is_brief()));
    let text = use_memo((listing, *form, outcome.is_some()), |(listing, form, _)| {
        let answer = match listing {
            Some(job) if job.is_brief() => Some(Ok(job.run())),
            Some(_) => outcome.as_deref().cloned(),
            None => {
                let seen = player
                    .recent_solutions(usize::MAX)
                    .into_iter()
                    .map(|(_, path)| player.space().queens(&path));
                Some(Ok(Answer::Text(print_solutions(*form, seen))))
            }
        };
        answer.map(|answer| answer.map(|answer| AttrValue::from(answer.into_text())))
    });

    let remark = match tally {
        None => "The search has jumped here, so these are only the solutions that it has seen.".to_owned(),
        Some(tally) if tally.solutions > LIST_LIMIT => {
            format!("A list holds {}, so these are the first.", grouped(LIST_LIMIT))
        }
        Some(_) if !player.walk.is_done() => {
            "The search is not over. Press End first for all its solutions.".to_owned()
        }
        Some(_) => String::new(),
    };
    html! {
        <Modal page={page.clone()} title="Solutions so far">
            <div class="row">{ choice("Form", *form, Callback::from(move |picked| form.set(picked))) }</div>
            <p class="hint">{ remark }</p>
            { match &*text {
                None => progress("Listing…".to_owned(), None),
                Some(Err(cause)) => failure(cause),
                Some(Ok(text)) => listed(text, name),
            } }
        </Modal>
    }
}

fn listed(text: &AttrValue, file_name: String) -> Html {
    html! {
        <>
            { text_preview("Solutions as text", "", text) }
            <div class="row">
                { download_button("Download", file_name, "text/plain", text.clone()).class("primary").html() }
                <CopyButton text={text.clone()} />
            </div>
        </>
    }
}
