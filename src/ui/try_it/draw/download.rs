//! The drawing as a file.

use gloo_file::Blob;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::figure::export::drawing::svg;
use crate::figure::tree::VisibleTree;
use crate::platform::{image, transfer};
use crate::state::{Action, Notice, Shared};
use crate::ui::Page;
use crate::ui::widgets::button;

pub fn buttons(page: &Page, tree: &Shared<VisibleTree>) -> Html {
    let (naming, tree, store) = (page.settings.naming(), tree.clone(), page.store.clone());
    let name = move |extension: &str| format!("queens-{}-drawing.{extension}", naming.n);
    let text = move || svg(&tree, naming);
    let save_svg = {
        let text = text.clone();
        move |_| {
            transfer::download(&name("svg"), Blob::new_with_options(text().as_str(), Some("image/svg+xml")))
        }
    };
    let save_png = move |_| {
        let (address, store) = (image::svg_address(&text()), store.clone());
        spawn_local(async move {
            if image::png(&address).await.map(|blob| transfer::download(&name("png"), blob.into())).is_err() {
                let text = "The browser could not make a PNG. Download the SVG instead.";
                store.dispatch(Action::Notify(Notice::new("export", text)));
            }
        });
    };
    html! { <>{ button("Download SVG", save_svg.into()).html() }{ button("Download PNG", save_png.into()).html() }</> }
}
