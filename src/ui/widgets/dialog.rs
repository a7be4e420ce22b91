use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::{Icon, button};
use crate::state::Action;
use crate::state::dialogs::DialogAction;
use crate::ui::Page;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub page: Page,
    pub title: &'static str,
    #[prop_or_default]
    pub class: &'static str,
    pub children: Html,
}

/// A native dialog, which traps the focus, gives it back, and closes on Escape.
#[component]
pub fn Modal(props: &ModalProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let close = {
        let node = node.clone();
        Callback::from(move |_| node.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close))
    };
    // The content covers the dialog, so a press on the dialog itself is on its backdrop.
    let onmousedown = |event: MouseEvent| {
        let backdrop = event.target_dyn_into::<HtmlDialogElement>().filter(|_| !super::is_stray_click());
        backdrop.iter().for_each(HtmlDialogElement::close);
    };
    html! {
        <dialog ref={node} class={props.class} aria-label={props.title} {onmousedown}
            onclose={props.page.on(|_| Action::Dialog(DialogAction::Close))}>
            <div class="dialog-content">
                { super::card_head(props.title, button("Close", close).only_icon(Icon::CLOSE).html()) }
                { super::worker_notice(&props.page) }
                if let Some(text) = &props.page.dialog_notice {
                    <div class="notice"><p role="alert">{ text }</p></div>
                }
                { props.children.clone() }
            </div>
        </dialog>
    }
}
