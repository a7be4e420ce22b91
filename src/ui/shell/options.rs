//! The one menu that holds every rarer setting.

use yew::prelude::*;

use crate::choice::Choice;
use crate::search::Method;
use crate::state::{Action, Route, TextbookStyle, Theme};
use crate::tree::TreeShape;
use crate::ui::Page;
use crate::ui::widgets::{Icon, choice, choice_or_custom, menu, switch};

/// `class` says which way the menu opens.
pub fn options_menu(page: &Page, theme: Theme, class: &'static str) -> Html {
    let settings = &page.settings;
    let is_tree_search = settings.route == Route::Search && settings.local.is_none();
    let is_race = settings.route == Route::Race;
    let set_mirror = page.set(|settings, to| settings.problem.mirror = to);
    let content = html! {
        <>
            if settings.route.uses_method() {
                <div class="menu-group">
                    { choice("Fill", settings.problem.order, page.set(|settings, to| settings.problem.order = to)) }
                    if is_tree_search && settings.problem.is_plain() {
                        { switch("Skip mirror images", settings.problem.mirror, set_mirror) }
                    }
                </div>
            }
            if is_tree_search || is_race {
                <div class="menu-group">
                    { textbook_style(page) }
                    <details class="node-settings">
                        <summary>{ "Node settings" }</summary>
                        <div class="menu-group">{ tree_contents(page) }{ node_look(page) }</div>
                    </details>
                </div>
            }
            <div class="menu-group">
                { choice("Labels", settings.labels, page.set(|settings, to| settings.labels = to)) }
                { choice("Theme", theme, page.on(Action::SetTheme)) }
            </div>
        </>
    };
    menu("Options", Icon::OPTIONS, class, content)
}

fn textbook_style(page: &Page) -> Html {
    let style = TextbookStyle::of(page.settings.tree);
    let set_style = page.set(|settings, to: TextbookStyle| settings.tree = to.applied_to(settings.tree));
    let has_books_tree = matches!(page.settings.problem.method, Method::Bounded | Method::Permutation);
    html! {
        <>
            { choice_or_custom("Textbook style", style, set_style) }
            if style == Some(TextbookStyle::HorowitzSahni) && !has_books_tree {
                <p class="hint">{ format!("For the book’s numbers, choose the method “{}”.", Method::Bounded.title()) }</p>
            }
        </>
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
            { switch("Refused squares", tree.rejected, page.set(|settings, to| settings.tree.rejected = to)) }
            { switch("See ahead", tree.ahead, page.set(|settings, to| settings.tree.ahead = to)) }
            if tree.shape != TreeShape::Folded {
                { switch("Fold finished failures", tree.fold_failures, set_folding) }
            }
            { switch("Nodes at each level", tree.profile, page.set(|settings, to| settings.tree.profile = to)) }
        </>
    }
}

fn node_look(page: &Page) -> Html {
    let style = page.settings.tree.style;
    html! {
        <>
            { choice("Nodes show", style.faces, page.set(|settings, to| settings.tree.style.faces = to)) }
            { choice("Number", style.numbering, page.set(|settings, to| settings.tree.style.numbering = to)) }
            { choice("Refused as", style.rejection, page.set(|settings, to| settings.tree.style.rejection = to)) }
            { switch("Label the edges", style.edges, page.set(|settings, to| settings.tree.style.edges = to)) }
        </>
    }
}
