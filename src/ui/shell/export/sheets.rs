//! What a printer gets in place of the page.

use yew::prelude::*;

use crate::platform::document;

/// On the root element while there are sheets, for the print rules in `styles/export.css`.
const MARK: &str = "data-sheets";

#[derive(PartialEq, Properties)]
pub struct SheetsProps {
    /// Whether the paper lies on its side.
    pub is_landscape: bool,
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
    html! { <div class="sheets">{ props.children.clone() }</div> }
}
