//! What the tree shows, and how its nodes are drawn.

use yew::prelude::*;

use crate::tree::{Outline, Shape};
use crate::ui::Page;
use crate::ui::parts::{Icon, choice, menu, switch};

pub fn nodes_menu(page: &Page, outline: &Outline) -> Html {
    menu("Nodes", Icon::OPTIONS, "", html! { <>{ contents(page, outline) }{ style(page) }</> })
}

fn contents(page: &Page, outline: &Outline) -> Html {
    let tree = page.model.settings.tree;
    // Asking for the whole tree is asking to see all of it.
    let set_shape = page.set(|settings, shape| {
        settings.tree.shape = shape;
        settings.tree.ahead |= shape == Shape::Whole;
    });
    let set_folding = page.set(|settings, to| settings.tree.fold_failures = to);
    html! {
        <>
            { choice("Show", tree.shape, set_shape) }
            { switch("Refused squares", tree.rejected, page.set(|settings, to| settings.tree.rejected = to)) }
            { switch("See ahead", tree.ahead, page.set(|settings, to| settings.tree.ahead = to)) }
            if outline.is_whole {
                { switch("Fold finished failures", tree.fold_failures, set_folding) }
            }
            if page.model.player().timeline().is_some() {
                { switch("Nodes at each level", tree.profile, page.set(|settings, to| settings.tree.profile = to)) }
            }
        </>
    }
}

fn style(page: &Page) -> Html {
    let style = page.model.settings.tree.style;
    html! {
        <>
            { choice("Nodes show", style.faces, page.set(|settings, to| settings.tree.style.faces = to)) }
            { choice("Number", style.numbering, page.set(|settings, to| settings.tree.style.numbering = to)) }
            { choice("Refused as", style.marks, page.set(|settings, to| settings.tree.style.marks = to)) }
            { switch("Label the edges", style.edges, page.set(|settings, to| settings.tree.style.edges = to)) }
        </>
    }
}
