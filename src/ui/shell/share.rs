use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::ui::PageProps;
use crate::ui::parts::{CopyButton, Modal};

#[component]
pub fn Share(PageProps { page }: &PageProps) -> Html {
    let link = page.store.link();
    let select_all = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <Modal page={page.clone()} title="Share">
            <input class="text" readonly=true aria-label="Link to this moment" value={link.clone()} onfocus={select_all} />
            <div class="row"><CopyButton text={link} at_once=true /></div>
        </Modal>
    }
}
