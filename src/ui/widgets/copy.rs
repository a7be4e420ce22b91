use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::button;
use crate::platform::transfer;

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub text: AttrValue,
    #[prop_or("Copy")]
    pub label: &'static str,
    /// Copy without waiting for a click.
    #[prop_or_default]
    pub at_once: bool,
}

/// Copies text, and says whether that worked.
#[component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let outcome = use_state(|| None::<(AttrValue, bool)>);
    let copy = {
        let (outcome, text) = (outcome.clone(), props.text.clone());
        Callback::from(move |()| {
            let (outcome, text) = (outcome.clone(), text.clone());
            spawn_local(async move { outcome.set(Some((text.clone(), transfer::copy(&text).await))) });
        })
    };
    use_effect_with(props.at_once, {
        let copy = copy.clone();
        move |&at_once| {
            if at_once {
                copy.emit(());
            }
        }
    });
    let status = match &*outcome {
        Some((text, true)) if *text == props.text => "Copied.",
        Some((text, false)) if *text == props.text => {
            "The browser would not copy it. Select the text and copy it by hand."
        }
        _ => "",
    };
    html! {
        <>
            { button(props.label, copy.reform(|_| ())).html() }
            <span class="hint" role="status">{ status }</span>
        </>
    }
}

/// A text to copy by hand.
pub fn selectable(label: &'static str, text: &str) -> Html {
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<web_sys::HtmlInputElement>().select();
    html! { <input class="text" readonly=true aria-label={label} value={text.to_owned()} {onfocus} /> }
}
