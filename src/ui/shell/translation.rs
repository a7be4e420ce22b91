//! Keeps changing text right under the browser's page translation.
//!
//! A translator swaps each text node for a `<font>`, and Yew goes on writing to the node that is gone. So the
//! node is put back, empty, beside its translation. When Yew changes or removes it, the translation goes, and
//! the browser translates what is new.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, MutationObserver, MutationObserverInit, MutationRecord, Node, NodeList};

struct Translated {
    original: Node,
    words: Option<String>,
    translation: Node,
}

pub fn follow_translation(root: &Element) {
    let mut texts = Vec::new();
    let on_change = move |records: js_sys::Array, observer: MutationObserver| {
        for record in records {
            note(&mut texts, record.unchecked_ref(), &observer);
        }
        texts.retain(Translated::keep_if_shown);
        // Discards the records of our own changes, so that they do not call the observer again.
        observer.take_records();
    };
    let on_change = Closure::<dyn FnMut(js_sys::Array, MutationObserver)>::new(on_change).into_js_value();
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    let _ = MutationObserver::new(on_change.unchecked_ref())
        .and_then(|observer| observer.observe_with_options(root, &options));
}

fn note(texts: &mut Vec<Translated>, record: &MutationRecord, observer: &MutationObserver) {
    if record.type_() == "characterData" {
        let changed = texts.extract_if(.., |text| text.original.is_same_node(record.target().as_ref()));
        return changed.for_each(|text| remove(&text.translation));
    }
    for removed in nodes(record.removed_nodes()) {
        if let Some(text) = texts.iter().find(|text| text.translation == removed) {
            // The translation is undone. Our node takes its words back, so a copy of them must go.
            let copies =
                nodes(record.added_nodes()).filter(|added| is_text(added) && *added != text.original);
            copies.for_each(|copy| remove(&copy));
        } else if is_text(&removed) && !texts.iter().any(|text| text.original == removed) {
            let is_new_translation = |node: &Node| {
                node.node_name().eq_ignore_ascii_case("font")
                    && !texts.iter().any(|text| text.translation == *node)
            };
            let mut nearby =
                nodes(record.added_nodes()).chain(record.previous_sibling()).chain(record.next_sibling());
            if let Some(translation) = nearby.find(is_new_translation) {
                texts.extend(Translated::put_back(removed, translation, observer));
            }
        }
    }
}

impl Translated {
    fn put_back(original: Node, translation: Node, observer: &MutationObserver) -> Option<Self> {
        translation.parent_node()?.insert_before(&original, Some(&translation)).ok()?;
        let words = original.node_value();
        original.set_node_value(None);
        let options = MutationObserverInit::new();
        options.set_character_data(true);
        observer.observe_with_options(&original, &options).ok()?;
        Some(Self { original, words, translation })
    }

    fn keep_if_shown(&self) -> bool {
        let is_shown = self.original.is_connected() && self.translation.is_connected();
        if !is_shown {
            remove(&self.translation);
            self.original.set_node_value(self.words.as_deref());
        }
        is_shown
    }
}

fn nodes(list: NodeList) -> impl Iterator<Item = Node> {
    (0..list.length()).filter_map(move |index| list.get(index))
}

fn is_text(node: &Node) -> bool {
    node.node_type() == Node::TEXT_NODE
}

fn remove(node: &Node) {
    let _ = node.parent_node().map(|parent| parent.remove_child(node));
}
