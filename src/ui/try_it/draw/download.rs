//! The drawing as a file.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::export::ExportFormat;
use crate::ui::Page;
use crate::ui::widgets::button;

pub fn buttons(page: &Page) -> Html {
    let save = |label, as_png| {
        let store = page.store.clone();
        let save = move |_| {
            let store = store.clone();
            spawn_local(async move { store.save(ExportFormat::DrawingSvg, as_png).await });
        };
        button(label, save.into()).html()
    };
    html! { <>{ save("Download SVG", false) }{ save("Download PNG", true) }</> }
}
