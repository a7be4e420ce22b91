//! What the tree shows, and how its nodes are drawn.

use yew::prelude::*;

use crate::figure::tree::{TreeShape, VisibleTree};
use crate::ui::Page;
use crate::ui::widgets::{Icon, choice, menu, switch};

pub fn nodes_menu(page: &Page, visible: &VisibleTree, is_counted: bool) -> Html {
    menu("Nodes", Icon::OPTIONS, "", html! { <>{ contents(page, visible, is_counted) }{ style(page) }</> })
}

fn contents(page: &Page, visible: &VisibleTree, is_counted: bool) -> Html {
    let tree = page.settings.tree;
    // Asking for the whole tree is asking to see all of it.
    let set_shape = page.set(|settings, shape| {
        settings.tree.shape = shape;
        settings.tree.ahead |= shape == TreeShape::Whole;
    });
    let set_folding = page.set(|settings, to| settings.tree.fold_failures = to);
    html! {
        <>
            { choice("Show", tree.shape, set_shape) }
            { switch("Refused squares", tree.rejected, page.set(|settings, to| settings.tree.rejected = to)) }
            { switch("See ahead", tree.ahead, page.set(|settings, to| settings.tree.ahead = to)) }
            if visible.is_whole {
                { switch("Fold finished failures", tree.fold_failures, set_folding) }
            }
            if is_counted {
                { switch("Nodes at each level", tree.profile, page.set(|settings, to| settings.tree.profile = to)) }
            }
        </>
    }
}

fn style(page: &Page) -> Html {
    let style = page.settings.tree.style;
    html! {
        <>
            { choice("Nodes show", style.faces, page.set(|settings, to| settings.tree.style.faces = to)) }
            { choice("Number", style.numbering, page.set(|settings, to| settings.tree.style.numbering = to)) }
            { choice("Refused as", style.marks, page.set(|settings, to| settings.tree.style.marks = to)) }
            { switch("Label the edges", style.edges, page.set(|settings, to| settings.tree.style.edges = to)) }
        </>
    }
}
