use yew::prelude::*;

use crate::state::{Action, Notice};
use crate::ui::Page;
use crate::ui::widgets::{Icon, button, worker_notice};

pub fn notices(page: &Page, notices: &[Notice]) -> Html {
    let notice = |notice: &Notice| {
        let is_lesson = notice.topic == Notice::EXAMPLE;
        html! {
            <div class={classes!("notice", is_lesson.then_some("lesson"))} key={notice.topic}>
                <p role={if is_lesson { "status" } else { "alert" }}>{ &notice.text }</p>
                { button("Dismiss", page.on_click(Action::Dismiss(notice.topic))).only_icon(Icon::CLOSE).html() }
            </div>
        }
    };
    let notices: Html = notices.iter().map(notice).collect();
    html! { <section class="notices" aria-label="Notices">{ worker_notice(page) }<>{ notices }</></section> }
}
