use yew::prelude::*;

use crate::state::lessons::{FIGURES, LESSONS, Lesson};
use crate::state::{Action, Notice};
use crate::ui::Page;
use crate::ui::parts::{Icon, close_menu, menu};

pub fn examples(page: &Page) -> Html {
    let item = |lesson: &'static Lesson| {
        let store = page.store.clone();
        let onclick = move |event: MouseEvent| {
            // With a modifier the browser opens the link in a new tab.
            if !(event.ctrl_key() || event.meta_key() || event.shift_key()) {
                event.prevent_default();
                close_menu(event.detail() == 0);
                store.dispatch(Action::Open(lesson.link.to_owned()));
                store.dispatch(Action::Notify(Notice::new(
                    Notice::LESSON,
                    format!("{}: {}", lesson.title, lesson.note),
                )));
            }
        };
        html! { <a class="item" href={format!("#{}", lesson.link)} {onclick}><strong>{ lesson.title }</strong><span>{ lesson.note }</span></a> }
    };
    let column = |title: &'static str, lessons: &'static [Lesson]| html! { <div><h2>{ title }</h2>{ lessons.iter().map(item).collect::<Html>() }</div> };
    menu(
        "Examples",
        Icon::BOOK,
        "examples",
        html! { <>{ column("Lessons", LESSONS) }{ column("Four queens, as in the textbooks", FIGURES) }</> },
    )
}
