use yew::prelude::*;

use super::keys::SHORTCUTS;
use crate::state::{Action, Model};
use crate::teach::glossary::TERMS;
use crate::ui::Page;
use crate::ui::widgets::{Modal, paragraphs, switch, tab_link};

const IDEAS: &[(&str, &str)] = &[
    ("The puzzle.", "Put N queens on an N × N board so that no two share a row, a column or a diagonal."),
    (
        "Backtracking",
        "fills one row at a time. It tries each square from the left and keeps the first that no queen attacks. \
         When a row has no such square left, it removes the newest queen and tries the next square for it.",
    ),
    (
        "The state-space tree",
        "shows every attempt. The root is the empty board, and each square that is tried is a node. A small board is \
         a node that was kept. A cross is a node that was rejected, so nothing below it is searched.",
    ),
];

/// Each chapter's anchor in the manual, and what it is about.
const TOPICS: &[(&str, &str)] = &[
    ("search", "Watching a search"),
    ("methods", "The methods"),
    ("learning", "Lessons and practice"),
    ("debugging", "Debugging your program"),
    ("checking", "Checking boards"),
    ("teaching", "Talks and homework"),
    ("exports", "Exports and handouts"),
    ("hosting-embedding", "Embedding"),
    ("problems", "Other problems"),
    ("links", "Links and scripts"),
];

const TREE_KEYS: &[(&str, &str)] = &[
    ("Arrows", "Parent, child, sibling"),
    ("Shift + arrows", "Pan"),
    ("Enter", "Go to that moment"),
    ("O", "Open or fold"),
];

const BOARD_KEYS: &[(&str, &str)] = &[
    ("Enter", "Place or remove"),
    ("Shift + arrows", "Drag"),
    ("X", "Block the square"),
    ("Ctrl + Z", "Undo. Ctrl + Y is Redo."),
];

const DRAWING_KEYS: &[(&str, &str)] = &[("K X", "Keep, cross out"), ("U", "Backtrack"), ("S", "Solution")];

const GALLERY_KEYS: &[(&str, &str)] =
    &[("N P", "Next, previous solution"), ("Arrows", "Move in the list"), ("Enter", "Show in the search")];

const HUGE_KEYS: &[(&str, &str)] =
    &[("N P", "Next, previous queen"), ("Arrows", "Pan"), ("F Enter", "Close up")];

pub fn help(page: &Page, model: &Model) -> Html {
    let shortcuts = SHORTCUTS.iter().map(|shortcut| (shortcut.shown, shortcut.does));
    let anywhere: Vec<_> = shortcuts.chain([("Q", "Stop presenting")]).collect();
    html! {
        <Modal page={page.clone()} title="How it works" class="wide">
            <div class="help">
                <div>{ paragraphs(IDEAS) }{ topics() }{ glossary() }</div>
                <div>
                    { keys("Keys", &anywhere) }
                    { switch("Letters and signs are shortcuts", model.has_letter_keys, page.on(Action::SetLetterKeys)) }
                    { keys("In the tree (reach it with Tab)", TREE_KEYS) }
                    { keys("On a board of your own", BOARD_KEYS) }
                    { keys("When you draw a tree", DRAWING_KEYS) }
                    { keys("In Solutions", GALLERY_KEYS) }
                    { keys("On a huge board", HUGE_KEYS) }
                </div>
            </div>
        </Modal>
    }
}

fn topics() -> Html {
    let Some(manual) = super::offline::announced("manual") else { return Html::default() };
    let topic = |&(anchor, title): &(&str, &'static str)| html! { <li>{ tab_link(format!("{manual}#{anchor}"), title.into()) }</li> };
    html! { <><h3>{ "The manual" }</h3><ul class="topics">{ TOPICS.iter().map(topic).collect::<Html>() }</ul></> }
}

fn glossary() -> Html {
    html! {
        <details class="glossary">
            <summary>{ "Glossary" }</summary>
            for term in TERMS { <p><strong>{ term.word }</strong>{ ": " }{ term.meaning }</p> }
        </details>
    }
}

fn keys(title: &'static str, keys: &[(&'static str, &'static str)]) -> Html {
    html! {
        <>
            <h3>{ title }</h3>
            <dl class="keys">
                for &(key, does) in keys {
                    <div><dt><kbd>{ key }</kbd></dt><dd>{ does }</dd></div>
                }
            </dl>
        </>
    }
}
