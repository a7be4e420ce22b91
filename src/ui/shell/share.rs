use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::platform::page_address;
use crate::scene::qr::qr_code;
use crate::state::dialogs::{DialogAction, ShareDialog};
use crate::state::learn::DraftAction;
use crate::state::link::site;
use crate::state::{Action, Model, Route, StepRange};
use crate::ui::Page;
use crate::ui::widgets::selectable;
use crate::ui::widgets::{CopyButton, Modal, button, number_field, picture};

pub fn share(page: &Page, model: &Model, dialog: ShareDialog) -> Html {
    let typed = &model.dialogs.site;
    let own = page_address();
    let address = &site::shared_address(&own, typed);
    let (link, snippet) = (ShareDialog::link(address, model.link()), dialog.snippet(address, model.link()));
    let draft = |label, action| button(label, page.on_click(Action::Draft(action)));
    html! {
        <Modal page={page.clone()} title="Share" class="wide">
            <div class="share">
                <div>
                    <h3>{ "Link" }</h3>
                    { selectable("Link to this moment", &link) }
                    <div class="row"><CopyButton text={link.clone()} at_once=true /></div>
                    if site::is_local(&own) {
                        { public_address_field(page, typed) }
                    }
                    if !page.settings.display.is_presenting {
                        <h3>{ "In a course page" }</h3>
                        if model.link().settings.route == Route::Search {
                            { range_fields(page, dialog.range, model.playback().progress().last) }
                        }
                        <textarea class="text" rows="5" readonly=true aria-label="Frame snippet"
                            value={snippet.clone()} />
                        <div class="row"><CopyButton text={snippet} label="Copy the snippet" /></div>
                        <h3>{ "In a lecture" }</h3>
                        <div class="row">
                            { draft("Add to talk", DraftAction::Add).key("T").html() }
                            if model.lesson().is_some() {
                                { draft("Add every screen", DraftAction::CopyLesson).html() }
                            }
                        </div>
                    }
                </div>
                { match qr_code(&link) {
                    Some(code) => picture(code, "qr", Some("QR code of the link".to_owned())),
                    None => html! { <p class="hint">{ "A QR code holds under 3 kB, and this link is longer." }</p> },
                } }
            </div>
        </Modal>
    }
}

fn public_address_field(page: &Page, typed: &str) -> Html {
    let status = match site::public_address(typed) {
        _ if typed.trim().is_empty() => {
            "This link works on this machine only. If the site is also on the web, give its address."
                .to_owned()
        }
        Ok(_) => "The link, the code and the snippet use this address.".to_owned(),
        Err(cause) => cause.to_string(),
    };
    let oninput = page.on(|event: InputEvent| {
        Action::Dialog(DialogAction::SetSite(event.target_unchecked_into::<HtmlInputElement>().value()))
    });
    html! {
        <div class="local-link">
            <p role="status">{ status }</p>
            <input class="text" type="url" aria-label="Public address" placeholder="https://example.org/queenwalk/"
                value={typed.to_owned()} {oninput} />
        </div>
    }
}

fn range_fields(page: &Page, now: StepRange, last: Option<u64>) -> Html {
    let last = last.unwrap_or(StepRange::LAST_STEP);
    let field = |label: &'static str, value: u64, change: fn(u64) -> DialogAction| {
        let onchange = page.on(move |step| Action::Dialog(change(step)));
        number_field(page, label, (value < StepRange::LAST_STEP).then_some(value), 0..=last, onchange)
    };
    html! {
        <div class="row">
            { field("From step", now.from, DialogAction::SetFrom) }
            { field("To step", now.to.min(last), DialogAction::SetTo) }
        </div>
    }
}
