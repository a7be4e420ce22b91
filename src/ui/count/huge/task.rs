//! The two things that a worker does here. Either can be cancelled.

use yew::prelude::*;

use crate::browser::{Solved, Store, transfer};
use crate::state::{Action, Notice};
use crate::work::huge::Request;

#[derive(Clone)]
pub enum Stage {
    Solving,
    Cancelled,
    Ended(Solved),
}

/// Solves at once. The callback cancels, or else solves again.
#[hook]
pub fn use_solution(store: &Store, request: Option<Request>) -> (Stage, Callback<MouseEvent>) {
    let stage = use_state(|| Stage::Solving);
    let (is_solving, setter) = (matches!(*stage, Stage::Solving), stage.setter());
    use_request(
        store,
        request.filter(|_| is_solving),
        Callback::from(move |solved| setter.set(Stage::Ended(solved))),
    );
    (
        (*stage).clone(),
        Callback::from(move |_| stage.set(if is_solving { Stage::Cancelled } else { Stage::Solving })),
    )
}

/// Whether the file is being written. The callback starts that, or cancels it.
#[hook]
pub fn use_download(store: &Store, request: Option<Request>) -> (bool, Callback<MouseEvent>) {
    let is_saving = use_state(|| false);
    let (setter, notified) = (is_saving.setter(), store.clone());
    let save = move |solved: Solved| {
        setter.set(false);
        match (solved, request) {
            (Ok((_, file)), Some(request)) => {
                drop(transfer::download(&request.puzzle.file_name(), &file.into()))
            }
            (Err(cause), _) => notified.dispatch(Action::Notify(Notice::new("download", cause))),
            _ => {}
        }
    };
    use_request(store, request.filter(|_| *is_saving), save.into());
    (*is_saving, Callback::from(move |_| is_saving.set(!*is_saving)))
}

/// Has a worker answer `request`, and stops it if the request goes away first.
#[hook]
fn use_request(store: &Store, request: Option<Request>, deliver: Callback<Solved>) {
    let store = store.clone();
    use_effect_with(request, move |request| {
        let ticket = request.map(|request| {
            let (job, unpack) = store.huge_job(request);
            store.submit(job, move |outcome| deliver.emit(unpack(outcome)))
        });
        move || drop(ticket)
    });
}
