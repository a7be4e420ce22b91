//! The Count view: all solutions at once, five ever faster programs, and one solution for a huge N.

mod huge;

use yew::prelude::*;

use super::Page;
use super::parts::tabs;
use crate::state::Topic;

pub fn view(page: &Page) -> Html {
    let topic = page.model.settings.count.topic;
    let (fields, panes) = match topic {
        Topic::All | Topic::Race => (Html::default(), Html::default()),
        Topic::Huge => (huge::fields(page), huge::panes(page)),
    };
    html! {
        <main class="view">
            <div class="settings" role="group" aria-label="Settings">
                { tabs(topic, &page.set(|settings, topic| settings.count.topic = topic)) }
                { fields }
            </div>
            { panes }
        </main>
    }
}
