//! The editor of the user's talk.

use web_sys::{HtmlElement, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::present::set_presenting;
use crate::platform::{document, page_address};
use crate::prose::grouped;
use crate::state::dialogs::DialogAction;
use crate::state::kept::Versions;
use crate::state::learn::{Draft, DraftAction, SlideEdit};
use crate::state::link::site;
use crate::state::{Action, Link, Shared, StepRange, View};
use crate::teach::lesson::{Pacing, Slide};
use crate::teach::talk::Talk;
use crate::ui::Page;
use crate::ui::widgets::local_address_hint;
use crate::ui::widgets::selectable;
use crate::ui::widgets::{
    CopyButton, Icon, Modal, button, choice, download_button, earlier_button, file_button, number_field,
    tab_link,
};
use wasm_bindgen::JsCast;

const MOST_FILE_BYTES: u64 = 2_000_000;
/// Google Classroom takes no longer link.
const LONGEST_FOR_A_COURSE_SITE: usize = 2_024;

fn typed(event: &InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

pub fn editor(page: &Page, (draft, versions): &(Shared<Draft>, Option<Versions>)) -> Html {
    let moments = &draft.talk.moments;
    let rename = page.on(|event| Action::Draft(DraftAction::Rename(typed(&event))));
    let undo = button("Undo", page.on_click(Action::Draft(DraftAction::Undo))).dimmed(!draft.can_undo());
    html! {
        <Modal page={page.clone()} title="Your talk" class="wide">
            <div class="row talk-head">
                <input class="text" aria-label="Title of the talk" placeholder="Title of the talk"
                    value={draft.talk.title.clone()} oninput={rename} />
                { button("New talk", page.on_click(Action::Draft(DraftAction::New))).html() }
                { file_button("Open a file", MOST_FILE_BYTES, page.on(|text| Action::Draft(DraftAction::OpenFile(text)))) }
                { download_button("Save to a file", "talk.json".to_owned(), "application/json", draft.file().into()).html() }
                { earlier_button(page, versions.clone()) }
            </div>
            <ol class="talk-moments">
                for (index, one) in moments.iter().enumerate() {
                    { moment(page, one, index, moments.len()) }
                }
            </ol>
            <div class="talk-foot">
                if let Some(refusal) = draft.refusal {
                    <p class="attack" role="alert">{ refusal.to_string() }</p>
                }
                <div class="row">
                    { undo.html() }
                    { match Talk::pack(&draft.talk) {
                        Ok(talk) => ways_out(page, Link::to_talk(talk)),
                        Err(cause) => html! { <p role="status">{ cause.to_string() }</p> },
                    } }
                </div>
            </div>
        </Modal>
    }
}

fn ways_out(page: &Page, link: Link) -> Html {
    let (address, store) = (page.store.model().dialogs.address_of(&link), page.store.clone());
    let present = Callback::from(move |_| {
        store.dispatch(Action::Dialog(DialogAction::Close));
        store.open_example(link.clone());
        set_presenting(&store, true);
    });
    html! {
        <>
            { button("Present the talk", present).class("primary").html() }
            { selectable("Link to the talk", &address) }
            <CopyButton text={address.clone()} label="Copy the link" />
            { local_address_hint(&address) }
            if address.len() > LONGEST_FOR_A_COURSE_SITE {
                <p class="hint">{ format!("This link has {} characters, and some course sites take only {}. Share the file there instead.",
                    grouped(address.len() as u64), grouped(LONGEST_FOR_A_COURSE_SITE as u64)) }</p>
            }
        </>
    }
}

fn edit<T: 'static>(page: &Page, index: usize, edit: fn(T) -> SlideEdit) -> Callback<T> {
    page.on(move |value| Action::Draft(DraftAction::Edit(index, edit(value))))
}

fn moment(page: &Page, moment: &Slide, index: usize, count: usize) -> Html {
    let tool = |label, action| button(label, page.on_click(Action::Draft(action)));
    let swap = |label: &'static str, class: &'static str, other: usize| {
        let send = page.on_click(Action::Draft(DraftAction::Swap(index, other)));
        let onclick = Callback::from(move |event| {
            send.emit(event);
            focus(&format!(".talk-moments > :nth-child({}) .{class}", other + 1));
        });
        button(label, onclick).class(class).dimmed(other == index)
    };
    let text =
        |event: InputEvent| SlideEdit::Text(event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <li>
            <div class="row">
                <input class="text" aria-label="Heading" placeholder="Heading" value={moment.title.clone()}
                    autofocus={index + 1 == count} onfocus={select_all} oninput={edit(page, index, |event| SlideEdit::Title(typed(&event)))} />
                { tab_link(site::with_fragment(&page_address(), &moment.link), "See it".into()) }
                { swap("Earlier", "earlier", index.saturating_sub(1)).html() }
                { swap("Later", "later", (index + 1).min(count - 1)).html() }
                { tool("Remove", DraftAction::Remove(index)).only_icon(Icon::CLOSE).html() }
            </div>
            <textarea class="text" rows="2" aria-label="Caption" placeholder="Caption" value={moment.text.clone()}
                oninput={edit(page, index, text)} />
            <div class="row">
                { choice("Play", moment.play, edit(page, index, SlideEdit::Play)) }
                { play_fields(page, moment, index) }
            </div>
            if moment.play == Pacing::Ask {
                <input class="text" aria-label="Answer" placeholder="Answer" value={moment.answer.clone()}
                    oninput={edit(page, index, |event| SlideEdit::Answer(typed(&event)))} />
            }
        </li>
    }
}

/// The focus follows a moment that is moved, so that the same key moves it further.
fn focus(selector: &str) {
    if let Ok(Some(control)) = document().query_selector(selector) {
        let _ = control.unchecked_into::<HtmlElement>().focus();
    }
}

fn play_fields(page: &Page, moment: &Slide, index: usize) -> Html {
    let link = Link::written(&moment.link);
    let Some(span) = moment.played_span() else {
        let is_stuck = matches!(moment.play, Pacing::Steps | Pacing::Run);
        let hint = is_stuck.then_some("This moment has no steps to play, so it stays still.");
        return html! { <span class="hint">{ hint }</span> };
    };
    let is_race = link.settings.route.view() == View::Compare;
    let (from, to) = if is_race { ("From try", "To try") } else { ("From step", "To step") };
    let field = |label: &'static str, value, change: fn(u64) -> SlideEdit| {
        number_field(page, label, Some(value), 0..=StepRange::LAST_STEP, edit(page, index, change))
    };
    html! {
        <>
            { field(from, span.from, SlideEdit::From) }
            { field(to, span.to, SlideEdit::To) }
            if moment.play != Pacing::Ask && !is_race {
                { choice("Unit", link.settings.unit, edit(page, index, SlideEdit::Unit)) }
            }
            if moment.play == Pacing::Run {
                { choice("Speed", link.settings.speed, edit(page, index, SlideEdit::Speed)) }
            }
        </>
    }
}

/// A heading begins as a plain name, which typing should replace.
#[expect(clippy::needless_pass_by_value, reason = "a listener is handed its event")]
fn select_all(event: FocusEvent) {
    event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
}
