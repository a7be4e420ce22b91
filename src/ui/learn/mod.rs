//! The Learn view: the list of lessons and examples, and what an open lesson adds to another view.

mod caption;
mod card;
mod marks;

use yew::prelude::*;

pub use caption::{caption, invitation};
pub use card::{lesson_card, repair_link};
pub use marks::{board_marks, tree_marks};

use super::Page;
use super::widgets::{Icon, page_link};
use crate::state::examples::{EXAMPLES, Example, FIGURES};
use crate::state::kept::LessonPlace;
use crate::state::{LearnOptions, Link, Model, Notice};
use crate::teach::lesson::{Lesson, lessons};

pub fn view(page: &Page, model: &Model) -> Html {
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
                    { lessons().iter().enumerate().map(|(index, (word, one))| lesson(page, index, one, model.shelf.lessons.get(word))).collect::<Html>() }
                </ol>
            </section>

            { group("Examples", EXAMPLES) }
            { group("Four queens, as in the textbooks", FIGURES) }
        </main>
    }
}

/// The small link to the first lesson, on the first screen.
pub fn offer(page: &Page) -> Html {
    let words = html! { <>{ Icon::BOOK.html() }{ "New to this? Learn to draw the tree" }</> };
    page_link(page, lesson_link(0), "lesson-offer", words, None)
}

pub fn lesson_link(index: usize) -> Link {
    Link::to_lesson(LearnOptions { lesson: Some(index), ..LearnOptions::default() })
}

fn lesson(page: &Page, index: usize, lesson: &Lesson, place: Option<&LessonPlace>) -> Html {
    let (screens, mut link) = (lesson.moments.len(), lesson_link(index));
    let screen = place.map(|place| place.screen).filter(|&screen| (2..screens).contains(&screen.into()));
    link.settings.learn.screen = screen.unwrap_or(1);
    let progress = match screen {
        _ if place.is_some_and(|place| place.is_finished) => {
            html! { <small class="solution">{ "✓ Finished" }</small> }
        }
        Some(screen) => {
            html! { <small class="now">{ format!("Go on from screen {screen} of {screens}") }</small> }
        }
        None => html! { <small>{ format!("{screens} screens") }</small> },
    };
    let content = html! {
        <>
            <strong>{ &lesson.title }</strong>
            <span>{ &lesson.summary }</span>
            { progress }
        </>
    };
    html! { <li>{ page_link(page, link, "card", content, None) }</li> }
}

fn example(page: &Page, example: &Example) -> Html {
    let notice = Notice::new(Notice::EXAMPLE, format!("{}: {}", example.title, example.note));
    let content = html! { <><strong>{ example.title }</strong><span>{ example.note }</span></> };
    page_link(page, Link::written(example.link), "item", content, Some(notice))
}
