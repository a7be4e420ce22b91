use std::rc::Rc;

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::{COURSEWORK, link_field};
use crate::choice::Choice;
use crate::prose::pluralize;
use crate::state::Shared;
use crate::state::dialogs::Dialogs;
use crate::state::try_it::homework::{
    HAND_INS_IN_A_FRAME, Homework, HomeworkAction, MarkedHandIn, Marking, sheets,
};
use crate::state::{Action, Link, MOST_NUMBER, TextbookStyle};
use crate::teach::variant::Assignment;
use crate::tree::TreeOptions;
use crate::ui::Page;
use crate::ui::widgets::local_address_hint;
use crate::ui::widgets::{
    button, card_head, choice_among, download_button, failure, memoized, number_field, page_link, progress,
    table_of_parts, table_part,
};

/// How many of the lines without a link are named.
const MOST_LINES_NAMED: usize = 8;
const COLUMNS: [&str; 5] = ["Line", "Identifier", "Marks", "Percent", "Flag"];

pub fn desk(page: &Page, homework: &Homework, dialogs: &Dialogs) -> Html {
    let tool = |label, action| button(label, page.on_click(Action::Homework(action)));
    let clearing = html! {
        <>
            if homework.cleared.is_some() {
                { tool("Undo", HomeworkAction::UndoClear).html() }
            }
            { tool("Clear the hand-ins", HomeworkAction::Clear).dimmed(homework.pasted.is_empty()).html() }
        </>
    };
    html! {
        <div class="homework">
            { plan(page, homework.plan, dialogs) }
            <section class="card">
                { card_head("2. Mark the hand-ins", clearing) }
                { memoized(page, homework.pasted.clone(), paste_box) }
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

fn plan(page: &Page, plan: Assignment, dialogs: &Dialogs) -> Html {
    let set_number = page.on(|number: u64| Action::Homework(HomeworkAction::SetNumber(number as u32)));
    let set_size = page.on(|n: u64| Action::Homework(HomeworkAction::SetSize(n as u8)));
    let sizes = u64::from(*Assignment::SIZES.start())..=u64::from(*Assignment::SIZES.end());
    let address = dialogs.address_of(&Link::at_start(page.settings.for_class(plan)));
    let set_style = page.set(|settings, to: TextbookStyle| settings.tree = to.applied_to(settings.tree));
    let style = TextbookStyle::of(TreeOptions { rejected: true, ..page.settings.tree });
    // A homework always has crosses, and Erickson's style has none.
    let styles = TextbookStyle::all().into_iter().filter(|&style| style != TextbookStyle::Erickson).collect();
    let (fewest, most) = plan.tries().into_inner();
    html! {
        <section class="card">
            <h2>{ "1. Set the homework" }</h2>
            <p>
                { format!("Each student types an identifier, and draws the tree of a board of their own, with \
                    {fewest} to {most} nodes below the root. For a new homework, change its number: every student then gets a new board.") }
            </p>
            <div class="row">
                { number_field(page, "Number", Some(plan.number.into()), 1..=MOST_NUMBER, set_number) }
                { number_field(page, "Queens", Some(plan.n.into()), sizes, set_size) }
                { choice_among("Style", styles, style, set_style) }
            </div>
            { link_field("Link for the class", address.clone()) }
            { local_address_hint(&address) }
            <p class="hint">{ COURSEWORK }</p>
        </section>
    }
}

fn results(page: &Page, marking: &Marking) -> Html {
    let marked = marking.rows.len();
    if marking.waiting() > 0 {
        return progress("Marking…".to_owned(), Some(marked as f64 / (marked + marking.waiting()) as f64));
    }
    let part =
        |first: usize| html! { <key={first}>{ memoized(page, (marking.rows.clone(), first), marks) }</> };
    let parts = (0..marking.listed).step_by(HAND_INS_IN_A_FRAME).map(part).collect();
    html! {
        <>
            if !marking.passed_over.is_empty() {
                <p class="hint">{ passed_over(&marking.passed_over) }</p>
            }
            if marked > 0 {
                { memoized(page, (marking.rows.clone(), marking.assignment), summary) }
                <div class="marks">{ table_of_parts(&COLUMNS, parts) }</div>
            }
        </>
    }
}

fn summary(_: &Page, (rows, assignment): &(Shared<Vec<MarkedHandIn>>, Option<Assignment>)) -> Html {
    let flagged = rows.iter().filter(|row| row.flag.is_some()).count();
    let subject = assignment.map(|set| format!(" for homework {}, with {} queens", set.number, set.n));
    let summary = format!(
        "{}{}: {flagged} flagged.",
        pluralize(rows.len() as u64, "hand-in"),
        subject.unwrap_or_default()
    );
    let download = |label, name: &str, text: String| {
        download_button(label, name.to_owned(), "text/csv", text.into()).html()
    };
    html! {
        <>
            <div class="row">
                <strong role="status">{ summary }</strong>
                { download("Download CSV", "marks.csv", sheets::spreadsheet(rows)) }
                { assignment.map(|set| download("For Moodle or Canvas", "gradebook.csv", sheets::gradebook(rows, set))) }
            </div>
            if flagged > 0 {
                <p class="hint">{ "The file for Moodle or Canvas leaves out the flagged hand-ins. Please enter those yourself." }</p>
            }
        </>
    }
}

fn passed_over(lines: &[usize]) -> String {
    let named: Vec<String> = lines.iter().take(MOST_LINES_NAMED).map(usize::to_string).collect();
    let more = if lines.len() > named.len() { " and others" } else { "" };
    format!("No link was found on {}: {}{more}.", pluralize(lines.len() as u64, "line"), named.join(", "))
}

/// One part of the table, from the row `first`.
fn marks(page: &Page, (rows, first): &(Shared<Vec<MarkedHandIn>>, usize)) -> Html {
    let cells = |row: &MarkedHandIn| {
        let score = row.score.map(|(earned, possible)| {
            page_link(page, row.link.clone(), "", format!("{earned} of {possible}").into(), None)
        });
        vec![
            html! { row.line },
            html! { <span translate="no">{ row.student.as_str() }</span> },
            score.unwrap_or_default(),
            row.percent().map(|percent| percent + "%").unwrap_or_default().into(),
            html! { <span class="attack">{ row.flag.map(|flag| flag.to_string()) }</span> },
        ]
    };
    table_part(COLUMNS.len(), rows[*first..].iter().take(HAND_INS_IN_A_FRAME).map(cells).collect())
}
