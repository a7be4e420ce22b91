//! The Learn view: the list of lessons and examples, and what an open lesson adds to another view.

mod caption;
mod card;
mod marks;

use yew::prelude::*;

pub use caption::{caption, invitation};
pub use card::lesson_card;
pub use marks::{board_marks, tree_marks};

use super::Page;
use super::widgets::Icon;
use crate::state::dialogs::{DialogAction, DialogKind};
use crate::state::examples::{EXAMPLES, Example, FIGURES};
use crate::state::learn::lesson::{LECTURE, Lesson, built_in, lessons};
use crate::state::{Action, Notice};

pub fn view(page: &Page) -> Html {
    let group = |title: &'static str, examples: &'static [Example]| {
        html! {
            <section>
                <h2>{ title }</h2>
                <div class="examples">{ examples.iter().map(|one| example(page, one)).collect::<Html>() }</div>
            </section>
        }
    };
    html! {
        <main class="view learn">
            <section>
                <h2>{ "Learn it in short lessons" }</h2>
                <ol class="lessons">
                    { lessons().iter().map(|(word, one)| lesson(page, word, one)).collect::<Html>() }
                </ol>
            </section>
            { talks(page) }
            { group("Examples", EXAMPLES) }
            { group("Four queens, as in the textbooks", FIGURES) }
        </main>
    }
}

/// The first screen's quiet way into the first lesson.
pub fn offer(page: &Page) -> Html {
    let words = html! { <>{ Icon::BOOK.html() }{ "New to this? Learn to draw the tree" }</> };
    page_link(page, &lesson_link(lessons()[0].0), "lesson-offer", words, None)
}

fn talks(page: &Page) -> Html {
    let (word, lecture) = &built_in()[LECTURE];
    let ready = html! { <><strong>{ &lecture.title }</strong><span>{ &lecture.summary }</span></> };
    html! {
        <section>
            <h2>{ "Talks, for a projector and a remote" }</h2>
            <div class="examples">
                { page_link(page, &lesson_link(word), "item", ready, None) }
                <button type="button" class="item" onclick={page.on_click(Action::Dialog(DialogAction::Open(DialogKind::Talk)))}>
                    <strong>{ "Your talk" }</strong>
                    <span>{ "Collect moments from any view, give them captions, and keep it all in one link." }</span>
                </button>
            </div>
        </section>
    }
}

fn lesson_link(word: &str) -> String {
    format!("view=learn&lesson={word}")
}

fn lesson(page: &Page, word: &str, lesson: &Lesson) -> Html {
    let content = html! {
        <>
            <strong>{ &lesson.title }</strong>
            <span>{ &lesson.summary }</span>
            <small>{ format!("{} screens", lesson.moments.len()) }</small>
        </>
    };
    html! { <li>{ page_link(page, &lesson_link(word), "card", content, None) }</li> }
}

fn example(page: &Page, example: &Example) -> Html {
    let notice = Notice::new(Notice::LESSON, format!("{}: {}", example.title, example.note));
    let content = html! { <><strong>{ example.title }</strong><span>{ example.note }</span></> };
    page_link(page, example.link, "item", content, Some(notice))
}

/// A link to another state of this page, which makes an entry in the history.
pub fn page_link(
    page: &Page,
    link: &str,
    class: &'static str,
    content: Html,
    notice: Option<Notice>,
) -> Html {
    let (store, href, link) = (page.store.clone(), format!("#{link}"), link.to_owned());
    let onclick = move |event: MouseEvent| {
        // With a modifier the browser opens the link in a new tab.
        if event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        event.prevent_default();
        store.open_example(&link);
        if let Some(notice) = &notice {
            store.dispatch(Action::Notify(notice.clone()));
        }
    };
    html! { <a {class} {href} {onclick}>{ content }</a> }
}
