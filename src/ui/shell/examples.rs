use yew::prelude::*;

use crate::state::lessons::{FIGURES, LESSONS, Lesson};
use crate::state::{Action, Notice};
use crate::ui::Page;
use crate::ui::parts::{Icon, close_menu, menu};

pub fn examples(page: &Page) -> Html {
    let column = |title: &'static str, lessons: &'static [Lesson]| {
        html! { <div><h2>{ title }</h2>for lesson in lessons { { item(page, lesson) } }</div> }
    };
    let columns =
        html! { <>{ column("Lessons", LESSONS) }{ column("Four queens, as in the textbooks", FIGURES) }</> };
    menu("Examples", Icon::BOOK, "examples", columns)
}

fn item(page: &Page, lesson: &'static Lesson) -> Html {
    let store = page.store.clone();
    let onclick = move |event: MouseEvent| {
        // With a modifier the browser opens the link in a new tab.
        if event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        event.prevent_default();
        close_menu(event.detail() == 0);
        store.dispatch(Action::Open(lesson.link.to_owned()));
        let note = format!("{}: {}", lesson.title, lesson.note);
        store.dispatch(Action::Notify(Notice::new(Notice::LESSON, note)));
    };
    html! {
        <a class="item" href={format!("#{}", lesson.link)} {onclick}>
            <strong>{ lesson.title }</strong><span>{ lesson.note }</span>
        </a>
    }
}
