//! The row of settings at the top of every view.

use yew::prelude::*;

use super::Icon;

pub fn settings_bar(fields: Html) -> Html {
    html! { <div class="settings" role="group" aria-label="Settings">{ fields }</div> }
}

/// Settings that a phone folds away behind a button, so that the bar keeps to one row.
pub fn rare_settings(fields: Html) -> Html {
    html! {
        <>
            <label class="button only-icon unfold" title="More settings">
                <input class="unseen" type="checkbox" aria-label="More settings" />
                { Icon::MORE.html() }
            </label>
            <div class="rare">{ fields }</div>
        </>
    }
}
