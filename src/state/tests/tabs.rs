//! Two tabs over one storage, whose news of each other may come late or never.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::select;

use super::kept::{BrowserStorage, apply};
use super::square;
use crate::queens::count::CountCheckpoint;
use crate::queens::count::meet::Subtotal;
use crate::search::Direction;
use crate::state::kept::{Keepable, Kept, Shelf};
use crate::state::learn::{DraftAction, LearnAction};
use crate::state::solutions::GalleryAction;
use crate::state::try_it::homework::HomeworkAction;
use crate::state::try_it::{CheckAction, DrawAction, Guess, HandAction};
use crate::state::{Action, Model, Route};
use crate::testing::seeded;

const SCREENS: [&str; 8] = [
    "view=try&n=5",
    "view=try&task=check",
    "view=try&task=practise",
    "view=try&task=draw&test=1&rejected=0",
    "view=try&task=homework",
    "view=learn&lesson=tree&screen=2",
    "view=solutions&n=6",
    "n=5&step=3",
];

#[derive(Clone, Copy, Debug)]
enum Deed {
    Open(&'static str),
    Reload,
    /// The browser tells the tab what the other has stored.
    Hear,
    Edit(u32),
}

/// Some change to the work of whichever screen is on show.
fn edit(model: &Model, choice: u32) -> Action {
    let (square, text) = (square(1 + choice % 4, 1 + choice / 4), choice.to_string());
    match model.settings.route {
        _ if model.lesson().is_some() => Action::Learn(LearnAction::Turn(Direction::Forward)),
        Route::Hand => Action::Hand(HandAction::Pick(square)),
        Route::Check => Action::Check(CheckAction::Type(text)),
        Route::Practise => Action::Guess(if choice == 0 { Guess::Restart } else { Guess::Reveal }),
        Route::Draw if choice == 0 => Action::Draw(DrawAction::Restart),
        Route::Draw => Action::Draw(DrawAction::Pick(square)),
        Route::Homework if choice < 8 => Action::Homework(HomeworkAction::SetNumber(choice + 1)),
        Route::Homework => Action::Homework(HomeworkAction::Paste(text)),
        Route::Solutions => Action::Gallery(GalleryAction::Pick(choice % 4)),
        _ => Action::Draft(DraftAction::Rename(text)),
    }
}

/// Every version of the kinds whose versions cannot be joined.
fn versions(shelf: &Shelf) -> Vec<String> {
    fn of<T: Keepable>(kept: &Kept<T>) -> Vec<String> {
        kept.every_version().map(|piece| format!("{}: {}", T::NOUN, T::write(&[piece]))).collect()
    }
    let Shelf { boards, text, practice, drawings, assignment, hand_ins, talk, .. } = shelf;
    [of(boards), of(text), of(practice), of(drawings), of(assignment), of(hand_ins), of(talk)].concat()
}

fn load(storage: &BrowserStorage) -> Model {
    Model::new(Model::default().device, &|key| storage.get(key).cloned())
}

fn hear(model: &mut Model, storage: &mut BrowserStorage, keys: &[String]) {
    for key in keys {
        apply(model, storage, Action::StoredElsewhere(key.clone(), storage.get(key).cloned()));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_tab_destroys_what_it_has_not_seen_and_looking_never_writes(
        first in select(&SCREENS[..]),
        deeds in prop::collection::vec((0..2_usize, prop_oneof![
            1 => select(&SCREENS[..]).prop_map(Deed::Open),
            1 => Just(Deed::Reload),
            1 => Just(Deed::Hear),
            6 => (0..16_u32).prop_map(Deed::Edit),
        ]), 0..30),
    ) {
        let (mut storage, mut keys) = (HashMap::new(), Vec::new());
        let mut tabs = vec![Model::default(); 2];
        for tab in &mut tabs {
            apply(tab, &mut storage, Action::OpenAddress(first.to_owned()));
        }
        for (index, deed) in deeds {
            let (tab, before) = (&mut tabs[index], storage.clone());
            let known = versions(&tab.shelf);
            match deed {
                Deed::Open(link) => apply(tab, &mut storage, Action::OpenAddress(link.to_owned())),
                Deed::Reload => {
                    let link = tab.link().to_string();
                    *tab = load(&storage);
                    apply(tab, &mut storage, Action::OpenAddress(link));
                }
                Deed::Hear => hear(tab, &mut storage, &keys),
                Deed::Edit(choice) => {
                    let mut alone = tab.clone();
                    alone.update(edit(tab, choice));
                    apply(tab, &mut storage, edit(tab, choice));
                    let after = versions(&load(&storage).shelf);
                    for version in [versions(&load(&before).shelf), versions(&alone.shelf)].concat() {
                        prop_assert!(known.contains(&version) || after.contains(&version), "lost {}", version);
                    }
                }
            }
            prop_assert!(matches!(deed, Deed::Edit(_)) || storage == before, "{:?} wrote", deed);
            prop_assert_eq!(load(&storage).notices, []);

            keys.extend(storage.keys().filter(|key| !keys.contains(key)).cloned().collect::<Vec<_>>());
            keys.sort();
        }
    }
}

#[test]
fn of_two_tabs_counts_the_one_that_is_further_on_is_kept() {
    let (mut storage, mut tabs) = (HashMap::new(), vec![Model::default(); 2]);
    for (tab, shares) in tabs.iter_mut().zip([5, 2]) {
        let mut checkpoint = CountCheckpoint::new(18);
        (0..shares).for_each(|share| checkpoint.enter(share, Subtotal::default()));
        tab.shelf.count_mut(18).unwrap().put(checkpoint);
        apply(tab, &mut storage, Action::Pause);
    }
    assert_eq!(load(&storage).shelf.count(18).unwrap().latest().unwrap().done, 5);
}

#[test]
fn of_two_tabs_lessons_the_further_place_is_kept() {
    let (mut storage, mut tabs) = (HashMap::new(), vec![Model::default(); 2]);
    for (tab, screen) in tabs.iter_mut().zip([6, 2]) {
        apply(tab, &mut storage, Action::OpenAddress(format!("view=learn&lesson=tree&screen={screen}")));
        apply(tab, &mut storage, Action::Learn(LearnAction::Turn(Direction::Forward)));
    }
    assert_eq!(load(&storage).shelf.lessons.get("tree").unwrap().screen, 7);
}

#[test]
fn a_board_that_another_tab_made_is_set_aside_when_a_link_leads_back_to_an_older_one() {
    let (mut storage, mut one, mut other) = (HashMap::new(), Model::default(), Model::default());
    let open = |link: &str| Action::OpenAddress(link.to_owned());
    let place = |row, column| Action::Hand(HandAction::Pick(square(row, column)));
    for action in [open("view=try&n=6"), open("n=6")] {
        apply(&mut one, &mut storage, action);
    }
    for action in [open("view=try&n=6"), place(1, 2), place(2, 4)] {
        apply(&mut other, &mut storage, action);
    }
    let news = Action::StoredElsewhere("hand".to_owned(), storage.get("hand").cloned());
    for action in [news, open("view=try&n=6"), place(6, 6)] {
        apply(&mut one, &mut storage, action);
    }
    let theirs = other.shelf.boards.get("6").unwrap();
    assert!(load(&storage).shelf.boards.every_version().any(|board| board == theirs));
}
