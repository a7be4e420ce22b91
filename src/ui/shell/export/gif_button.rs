use std::cell::Cell;
use std::rc::Rc;

use gloo_file::Blob;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::export::Export;
use crate::platform::gif::GifError;
use crate::platform::{Store, gif, transfer};
use crate::scene::Colours;
use crate::ui::widgets::{button, failure, progress};

#[derive(Clone, PartialEq, Properties)]
pub struct GifButtonProps {
    pub store: Store,
    pub slides: Rc<Export>,
    pub name: String,
    pub colours: Colours,
}

/// Makes the GIF when it is pressed, and stops when it is pressed again or goes away.
#[component]
pub fn GifButton(props: &GifButtonProps) -> Html {
    // The frames that are done, while the work goes on.
    let done = use_state(|| None::<usize>);
    let error = use_state(|| None::<String>);
    let is_making = done.is_some();
    let (set_done, set_error) = (done.setter(), error.setter());
    use_effect_with((is_making, props.clone()), move |(is_making, props)| {
        let is_wanted = Rc::new(Cell::new(true));
        if *is_making {
            let (GifButtonProps { store, slides, name, colours }, is_wanted) =
                (props.clone(), is_wanted.clone());
            set_error.set(None);
            spawn_local(async move {
                let goes_on = |frames| is_wanted.get().then(|| set_done.set(Some(frames))).is_some();
                match gif::animate(&store, &slides.files, colours, goes_on).await {
                    Ok(file) => {
                        transfer::download(&name, Blob::new_with_options(&file[..], Some("image/gif")))
                    }
                    Err(GifError::Cancelled) => return,
                    Err(cause) => set_error.set(Some(cause.to_string())),
                }
                set_done.set(None);
            });
        }
        move || is_wanted.set(false)
    });
    let (latest, total) = (done.clone(), props.slides.files.len());
    let toggle = Callback::from(move |_| latest.set(latest.is_none().then_some(0)));
    html! {
        <>
            { button(if is_making { "Cancel" } else { "Download GIF" }, toggle).class("primary").html() }
            if let Some(done) = *done {
                { progress(format!("{done} of {total}"), Some(done as f64 / total as f64)) }
            }
            if let Some(cause) = &*error { { failure(cause) } }
        </>
    }
}
