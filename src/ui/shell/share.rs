use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::browser::{page_address, storage};
use crate::scene::qr::qr_code;
use crate::state::link::{self, site};
use crate::state::{Audience, Embedding, Target, View};
use crate::ui::parts::{CopyButton, Modal, number_field, picture};
use crate::ui::{Page, PageProps};

const SITE_KEY: &str = "site";

#[component]
pub fn Share(PageProps { page }: &PageProps) -> Html {
    let typed = use_state(|| storage::load(SITE_KEY).unwrap_or_default());
    let range = use_state(|| page.model.settings.audience);
    let own = page_address();
    let public = site::public_address(&typed).ok().filter(|_| site::is_local(&own));
    let address = public.unwrap_or(&own);

    // Whoever follows the link is not the one who presents.
    let mut settings = page.model.settings.clone();
    settings.audience.is_presenting = false;
    let link = site::with_fragment(address, &link::write(&settings, page.model.place()));
    settings.audience = Audience { embedding: Embedding::Always, is_presenting: false, ..*range };
    let place = if range.has_range() { Target::Step(range.from) } else { page.model.place() };
    let snippet = site::iframe_snippet(&site::with_fragment(address, &link::write(&settings, place)));

    html! {
        <Modal page={page.clone()} title="Share" class="wide">
            <div class="share">
                <div>
                    <h3>{ "Link" }</h3>
                    { selectable("Link to this moment", &link) }
                    <div class="row"><CopyButton text={link.clone()} at_once=true /></div>
                    if site::is_local(&own) {
                        { public_address_field(&typed) }
                    }
                    if !page.model.settings.audience.is_presenting {
                        <h3>{ "In a course page" }</h3>
                        if settings.view == View::Search {
                            { range_fields(page, &range) }
                        }
                        <textarea class="text" rows="5" readonly=true aria-label="Frame snippet"
                            value={snippet.clone()} />
                        <div class="row"><CopyButton text={snippet} label="Copy the snippet" /></div>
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

fn selectable(label: &'static str, text: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! { <input class="text" readonly=true aria-label={label} value={text.to_owned()} {onfocus} /> }
}

fn public_address_field(typed: &UseStateHandle<String>) -> Html {
    let status = match site::public_address(typed) {
        _ if typed.trim().is_empty() => {
            "This link works on this machine only. If the site is also on the web, give its address."
        }
        Ok(_) => "The link, the code and the snippet use this address.",
        Err(cause) => cause,
    };
    let setter = typed.setter();
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlInputElement>().value();
        storage::save(SITE_KEY, &text);
        setter.set(text);
    };
    html! {
        <div class="local-link">
            <p role="status">{ status }</p>
            <input class="text" type="url" aria-label="Public address" placeholder="https://example.org/queenwalk/"
                value={(**typed).clone()} {oninput} />
        </div>
    }
}

fn range_fields(page: &Page, range: &UseStateHandle<Audience>) -> Html {
    let (now, last) = (**range, page.model.progress().last.unwrap_or(Audience::LAST_STEP));
    let field = |label: &'static str, value: u64, change: fn(Audience, u64) -> Audience| {
        let range = range.clone();
        let (value, onchange) = (
            (value < Audience::LAST_STEP).then_some(value),
            Callback::from(move |step| range.set(change(now, step))),
        );
        number_field(page, label, value, 0..=Audience::LAST_STEP, onchange)
    };
    html! {
        <div class="row">
            { field("From step", now.from, |now, from| Audience { from, to: now.to.max(from), ..now }) }
            { field("To step", now.to.min(last), |now, to| Audience { from: now.from.min(to), to, ..now }) }
        </div>
    }
}
