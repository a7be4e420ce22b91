//! The Teach view: everything that a teacher takes to a class, on one page.

use yew::prelude::*;

use super::Page;
use super::search::{goal_field, instance_button, problem_field, queens_field, style_menu};
use super::shell::{offline_offer, set_presenting};
use super::widgets::{CopyButton, button, page_link};
use crate::export::ExportFormat;
use crate::state::dialogs::{DialogAction, DialogKind, ShareDialog};
use crate::state::link::site;
use crate::state::{Action, Link, Model, Route, Settings, StepRange};
use crate::teach::lesson::LECTURE;
use crate::ui::widgets::local_address_hint;

pub fn view(page: &Page, model: &Model) -> Html {
    html! {
        <main class="view teach">
            { talks(page) }
            { homework(page) }
            { handouts(page) }
            { embedding(page, model) }
            { offline(model) }
        </main>
    }
}

fn card(title: &'static str, words: &'static str, content: Html) -> Html {
    html! { <section class="card"><h2>{ title }</h2><p>{ words }</p>{ content }</section> }
}

fn talks(page: &Page) -> Html {
    let lecture = super::learn::lesson_link(LECTURE);
    let store = page.store.clone();
    let present = Callback::from(move |_| {
        store.dispatch(Action::Go(Route::Search));
        set_presenting(&store, true);
    });
    card(
        "Give a talk",
        "A talk is a series of slides: each is a moment of this page, with your caption. One link holds it all. \
         Use our lecture of 15 minutes, or make your own.",
        html! {
            <div class="row">
                { page_link(page, lecture, "button primary", "The ready lecture".into(), None) }
                { button("Your talk", page.on_click(Action::Dialog(DialogAction::Open(DialogKind::Talk)))).html() }
                { button("Present the search", present).html() }
            </div>
        },
    )
}

fn homework(page: &Page) -> Html {
    card(
        "Set homework",
        "Each student draws the tree of a different board, and hands in a link. \
         Paste the links here, and get the marks for Moodle or Canvas.",
        html! { <div class="row">{ button("Set and mark homework", page.on_click(Action::Go(Route::Homework))).class("primary").html() }</div> },
    )
}

fn handouts(page: &Page) -> Html {
    let export =
        |label, format| button(label, page.on_click(Action::Dialog(DialogAction::OpenExport(format))));
    card(
        "Print handouts",
        "A model answer, a worksheet with its answer key, or one slide for each step, in your textbook’s style.",
        html! {
            <>
                <div class="row">
                    { problem_field(page) }
                    { page.settings.instance.instance().map_or_else(|| queens_field(page), |own| instance_button(page, &own)) }
                    { goal_field(page) }
                    { style_menu(page) }
                </div>
                <div class="row">
                    { export("Model answer", ExportFormat::ModelAnswer).class("primary").html() }
                    { export("Worksheet", ExportFormat::Worksheet).html() }
                    { export("Slides", ExportFormat::StepPages).html() }
                </div>
            </>
        },
    )
}

fn embedding(page: &Page, model: &Model) -> Html {
    let link = Link::at_start(Settings { route: Route::Search, ..(*page.settings).clone() });
    let address = site::shared_address(&model.dialogs.page_address, &model.dialogs.site);
    let snippet = ShareDialog { range: StepRange::ALL }.snippet(&address, link);
    card(
        "Embed it in a course page",
        "Paste this into your page’s HTML. To embed one moment, go to it and choose Share.",
        html! {
            <>
                <textarea class="text" rows="3" readonly=true aria-label="Frame snippet" value={snippet.clone()} />
                <div class="row"><CopyButton text={snippet} label="Copy the snippet" /></div>
                { local_address_hint(&address) }
            </>
        },
    )
}

fn offline(model: &Model) -> Html {
    card(
        "Teach with no network",
        "After one visit, this site works offline in this browser. It also comes as one file, \
         which opens with a double click, even from a USB stick.",
        offline_offer(model.device.is_framed),
    )
}
