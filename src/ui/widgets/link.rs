use yew::prelude::*;

use crate::state::{Action, Link, Notice};
use crate::ui::Page;

/// A link to another state of this page, which makes an entry in the history.
pub fn page_link(
    page: &Page,
    link: Link,
    class: &'static str,
    content: Html,
    notice: Option<Notice>,
) -> Html {
    let (store, href) = (page.store.clone(), format!("#{link}"));
    let onclick = move |event: MouseEvent| {
        // With a modifier the browser opens the link in a new tab.
        if event.ctrl_key() || event.meta_key() || event.shift_key() {
            return;
        }
        event.prevent_default();
        store.open_example(link.clone());
        if let Some(notice) = &notice {
            store.dispatch(Action::Notify(notice.clone()));
        }
    };
    html! { <a {class} {href} {onclick}>{ content }</a> }
}

/// A link that opens in a new tab, or says that a frame forbids that.
pub fn tab_link(href: String, content: Html) -> Html {
    let address = href.clone();
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        crate::platform::embedding::open_tab(&address);
    };
    html! { <a {href} target="_blank" rel="noopener" {onclick}>{ content }</a> }
}

pub fn local_address_hint(address: &str) -> Html {
    html! {
        if crate::state::link::site::is_local(address) {
            <p class="hint">{ "This link works on this machine only. Give the public address in Share." }</p>
        }
    }
}
