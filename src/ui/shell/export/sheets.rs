//! What a printer gets in place of the page.

use gloo_events::EventListener;
use yew::prelude::*;

use crate::platform::{document, window};

/// On the root element while there are sheets, for the print rules in `styles/export.css`.
const MARK: &str = "data-sheets";

#[derive(PartialEq, Properties)]
pub struct SheetsProps {
    /// Whether the paper lies on its side.
    pub is_landscape: bool,
    /// Whether the children are left out until the browser prints, as many slides take it long to read.
    #[prop_or_default]
    pub is_lazy: bool,
    /// Each child starts a new page.
    pub children: Html,
}

/// It must be a child of `.app`, and so outside any dialog, which cannot break into pages.
#[component]
pub fn Sheets(props: &SheetsProps) -> Html {
    use_effect_with(props.is_landscape, |&is_landscape| {
        let root = document().document_element();
        if let Some(root) = &root {
            let _ = root.set_attribute(MARK, if is_landscape { "landscape" } else { "portrait" });
        }
        move || drop(root.map(|root| root.remove_attribute(MARK)))
    });
    let has_printed = use_state_eq(|| false);
    use_effect_with(has_printed.setter(), |has_printed| {
        let has_printed = has_printed.clone();
        let listener = EventListener::new(&window(), "beforeprint", move |_| has_printed.set(true));
        move || drop(listener)
    });
    html! { <div class="sheets">{ (*has_printed || !props.is_lazy).then(|| props.children.clone()) }</div> }
}
