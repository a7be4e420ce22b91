use yew::prelude::*;

use crate::state::examples::{EXAMPLES, Example, FIGURES};
use crate::state::{Action, Notice};
use crate::ui::Page;
use crate::ui::widgets::{Icon, close_menu, menu};

pub fn examples(page: &Page) -> Html {
    let column = |title: &'static str, examples: &'static [Example]| {
        html! { <div><h2>{ title }</h2>for example in examples { { item(page, example) } }</div> }
    };
    let columns =
        html! { <>{ column("Lessons", EXAMPLES) }{ column("Four queens, as in the textbooks", FIGURES) }</> };
    menu("Examples", Icon::BOOK, "examples", columns)
}

fn item(page: &Page, example: &'static Example) -> Html {
    let store = page.store.clone();
    let onclick = move |event: MouseEvent| {
        // With a modifier the browser opens the link in a new tab.
        if event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        event.prevent_default();
        close_menu(event.detail() == 0);
        store.open_example(example.link);
        let note = format!("{}: {}", example.title, example.note);
        store.dispatch(Action::Notify(Notice::new(Notice::LESSON, note)));
    };
    html! {
        <a class="item" href={format!("#{}", example.link)} {onclick}>
            <strong>{ example.title }</strong><span>{ example.note }</span>
        </a>
    }
}
