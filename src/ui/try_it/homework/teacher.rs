use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{COURSEWORK, link_field};
use crate::platform::page_address;
use crate::prose::pluralize;
use crate::state::link::site;
use crate::state::try_it::homework::{Homework, HomeworkAction, MarkedHandIn, Marking, csv};
use crate::state::{Action, MOST_NUMBER};
use crate::teach::variant::Assignment;
use crate::ui::Page;
use crate::ui::widgets::{download_button, failure, memoized, number_field, progress, table};

/// How many of the lines without a link are named.
const MOST_LINES_NAMED: usize = 8;

pub fn desk(page: &Page, homework: &Homework, public_site: &str) -> Html {
    html! {
        <div class="homework">
            { plan(page, homework.plan, public_site) }
            <section class="card">
                <h2>{ "2. Mark the hand-ins" }</h2>
                { memoized(page, homework.pasted.text.clone(), paste_box) }
                { homework.marking.as_ref().map_or_else(failure, |marking| results(page, marking)) }
            </section>
        </div>
    }
}

fn paste_box(page: &Page, text: &Rc<String>) -> Html {
    let oninput = page.on(|event: InputEvent| {
        Action::Homework(HomeworkAction::Paste(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    html! {
        <textarea class="text" rows="4" wrap="off" aria-label="Hand-ins" spellcheck="false" {oninput}
            placeholder="Paste the students’ links, with or without other text" value={text.to_string()} />
    }
}

fn plan(page: &Page, plan: Assignment, public_site: &str) -> Html {
    let set_number = page.on(|number: u64| Action::Homework(HomeworkAction::SetNumber(number as u32)));
    let set_size = page.on(|n: u64| Action::Homework(HomeworkAction::SetSize(n as u8)));
    let sizes = u64::from(*Assignment::SIZES.start())..=u64::from(*Assignment::SIZES.end());
    let (fewest, most) = plan.tries().into_inner();
    html! {
        <section class="card">
            <h2>{ "1. Set the homework" }</h2>
            <p>
                { format!("Each student types an identifier, and draws the tree of a board of their own, with \
                    {fewest} to {most} nodes below the root. Another number gives everyone another board.") }
            </p>
            <div class="row">
                { number_field(page, "Number", Some(plan.number.into()), 1..=MOST_NUMBER, set_number) }
                { number_field(page, "Queens", Some(plan.n.into()), sizes, set_size) }
            </div>
            { link_field("Link for the class", page.settings.for_class(plan), public_site) }
            if site::is_local(&site::shared_address(&page_address(), public_site)) {
                <p class="hint">{ "This link works on this machine only. Give the public address in Share." }</p>
            }
            <p class="hint">{ COURSEWORK }{ " Nodes look as the textbook style in Options has them." }</p>
        </section>
    }
}

fn results(page: &Page, marking: &Marking) -> Html {
    let marked = marking.rows.len();
    if marking.waiting() > 0 {
        return progress("Marking…".to_owned(), Some(marked as f64 / (marked + marking.waiting()) as f64));
    }
    let flagged = marking.rows.iter().filter(|row| row.flag.is_some()).count();
    let subject =
        marking.assignment.map(|set| format!(" for homework {}, with {} queens", set.number, set.n));
    let summary =
        format!("{}{}: {flagged} flagged.", pluralize(marked as u64, "hand-in"), subject.unwrap_or_default());
    html! {
        <>
            if !marking.passed_over.is_empty() {
                <p class="hint">{ passed_over(&marking.passed_over) }</p>
            }
            if marked > 0 {
                <div class="row">
                    <strong role="status">{ summary }</strong>
                    { download_button("Download CSV", "marks.csv".to_owned(), "text/csv", csv(&marking.rows).into()).html() }
                </div>
                <div class="marks">{ memoized(page, marking.rows.clone(), marks_table) }</div>
            }
        </>
    }
}

fn passed_over(lines: &[usize]) -> String {
    let named: Vec<String> = lines.iter().take(MOST_LINES_NAMED).map(usize::to_string).collect();
    let more = if lines.len() > named.len() { " and others" } else { "" };
    format!("No link was found on {}: {}{more}.", pluralize(lines.len() as u64, "line"), named.join(", "))
}

fn marks_table(_: &Page, rows: &Rc<Vec<MarkedHandIn>>) -> Html {
    let cells = |row: &MarkedHandIn| {
        let score = row.score.map(|(earned, possible)| {
            html! { <a href={format!("#{}", row.link)} title="See the attempt">{ format!("{earned} of {possible}") }</a> }
        });
        vec![
            html! { row.line },
            html! { <span translate="no">{ row.student.as_str() }</span> },
            score.unwrap_or_default(),
            html! { <span class="attack">{ row.flag.map(|flag| flag.to_string()) }</span> },
        ]
    };
    table(&["Line", "Identifier", "Marks", "Flag"], rows.iter().map(cells).collect())
}
