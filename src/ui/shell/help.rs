use yew::prelude::*;

use super::keys::SHORTCUTS;
use crate::state::{Action, Model};
use crate::ui::Page;
use crate::ui::widgets::{Modal, paragraphs, switch};

const IDEAS: &[(&str, &str)] = &[
    ("The puzzle.", "Put N queens on an N × N board so that no two share a row, a column or a diagonal."),
    (
        "Backtracking",
        "fills one row at a time. It tries each square from the left and keeps the first that no queen attacks. \
         When a row has no such square left, it lifts the newest queen and moves her on.",
    ),
    (
        "The state-space tree",
        "shows every attempt. A node is a board with some queens on it, and the root is the empty board. An edge \
         adds one queen. A cross is a square that was refused: all that would have grown below it is never visited.",
    ),
    (
        "Memory is O(N).",
        "The tree is only a picture. The search keeps just the path from the root, one column for each row, and \
         both the next step and the previous one follow from that. This page works the same way.",
    ),
    (
        "Going further.",
        "Learn has short lessons. Try it lets you draw the tree, and checks or replays what your own program \
         prints. The Method menu has constraint satisfaction and local search, and Compare sets methods side by side.",
    ),
];

const TREE_KEYS: &[(&str, &str)] = &[
    ("Arrows", "Parent, child, sibling"),
    ("Shift + arrows", "Pan"),
    ("Enter", "Go to that moment"),
    ("O", "Open or fold"),
];

const BOARD_KEYS: &[(&str, &str)] = &[
    ("Enter", "Place or lift"),
    ("Shift + arrows", "Drag"),
    ("X", "Block the square"),
    ("Ctrl + Z", "Undo; Y redoes"),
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
                <div>{ paragraphs(IDEAS) }{ super::offline::offer(model.device.is_framed) }</div>
                <div>
                    { keys("Keys", &anywhere) }
                    { switch("Letters and signs are shortcuts", model.has_letter_keys, page.on(Action::SetLetterKeys)) }
                    { keys("In the tree (reach it with Tab)", TREE_KEYS) }
                    { keys("On a board of your own", BOARD_KEYS) }
                    { keys("In Draw", DRAWING_KEYS) }
                    { keys("In Solutions", GALLERY_KEYS) }
                    { keys("On a huge board", HUGE_KEYS) }
                </div>
            </div>
        </Modal>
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
