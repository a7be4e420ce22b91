//! How the tree is drawn: a textbook's style, and behind it each setting of the nodes.

use yew::prelude::*;

use crate::choice::Choice;
use crate::search::Method;
use crate::state::TextbookStyle;
use crate::tree::TreeShape;
use crate::ui::Page;
use crate::ui::widgets::{choice, menu_item, quiet_picker, switch};

pub fn style_menu(page: &Page) -> Html {
    let chosen = TextbookStyle::of(page.settings.tree);
    let set_style = page.set(|settings, to: TextbookStyle| settings.tree = to.applied_to(settings.tree));
    let item = |style: TextbookStyle| {
        let words = if page.settings.is_about_queens() {
            explain(style)
        } else {
            explain_for_any_problem(style).to_owned()
        };
        menu_item(style.title(), words, Some(style) == chosen, set_style.reform(move |()| style))
    };
    let content = html! {
        <>
            { TextbookStyle::all().into_iter().map(item).collect::<Html>() }
            <details class="node-settings">
                <summary>{ "Node settings" }</summary>
                <div class="menu-group">
                    { node_look(page) }
                    if !page.settings.route.is_exercise() {
                        { tree_contents(page) }
                    }
                </div>
            </details>
        </>
    };
    let picked = chosen.map_or("Custom", TextbookStyle::title);
    quiet_picker("Textbook style", picked, chosen == Some(TextbookStyle::Own), content)
}

fn explain(style: TextbookStyle) -> String {
    match style {
        TextbookStyle::Own => "Small boards, and a cross for each rejected square.".to_owned(),
        TextbookStyle::Levitin => "Numbered boards, and a cross under each rejected column.".to_owned(),
        TextbookStyle::HorowitzSahni => {
            format!(
                "Numbered nodes, and B for bounded. For the book’s numbers, use the method “{}”.",
                Method::Bounded.title()
            )
        }
        TextbookStyle::Neapolitan => {
            "Each node is a row and a column. A cross means not promising.".to_owned()
        }
        TextbookStyle::Erickson => "Small boards, with no rejected squares.".to_owned(),
    }
}

fn explain_for_any_problem(style: TextbookStyle) -> &'static str {
    match style {
        TextbookStyle::Own => "Each node shows its sum, its colour or its vertex.",
        TextbookStyle::Levitin => "Numbered nodes, and a cross under each rejected choice.",
        TextbookStyle::HorowitzSahni => "B for bounded. In subset sum a node shows s, k and r.",
        TextbookStyle::Neapolitan => "A cross under each node that is not promising.",
        TextbookStyle::Erickson => "No rejected choices.",
    }
}

fn tree_contents(page: &Page) -> Html {
    let tree = page.settings.tree;
    // Choosing the whole tree also shows the nodes that the search has not reached yet.
    let set_shape = page.set(|settings, shape| {
        settings.tree.shape = shape;
        settings.tree.ahead |= shape == TreeShape::Whole;
    });
    let set_folding = page.set(|settings, to| settings.tree.fold_failures = to);
    html! {
        <>
            { choice("Show", tree.shape, set_shape) }
            { switch("Rejected nodes", tree.rejected, page.set(|settings, to| settings.tree.rejected = to)) }
            { switch("Show what comes later", tree.ahead, page.set(|settings, to| settings.tree.ahead = to)) }
            if tree.shape != TreeShape::Folded {
                { switch("Fold failed branches", tree.fold_failures, set_folding) }
            }
            { switch("Count each level", tree.profile, page.set(|settings, to| settings.tree.profile = to)) }
        </>
    }
}

fn node_look(page: &Page) -> Html {
    let style = page.settings.tree.style;
    html! {
        <>
            if page.settings.is_about_queens() {
                { choice("Nodes show", style.faces, page.set(|settings, to| settings.tree.style.faces = to)) }
            }
            { choice("Node numbers", style.numbering, page.set(|settings, to| settings.tree.style.numbering = to)) }
            { choice("Mark rejected nodes", style.rejection, page.set(|settings, to| settings.tree.style.rejection = to)) }
            { switch("Label the edges", style.edges, page.set(|settings, to| settings.tree.style.edges = to)) }
        </>
    }
}
