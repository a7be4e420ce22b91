//! After a panic nothing of ours can run, so `web/boot.js` shows the message.

use std::cell::Cell;

use web_sys::{CustomEvent, CustomEventInit};

use super::window;
use crate::state::Link;

thread_local! {
    static LAST_LINK: Cell<Option<Link>> = const { Cell::new(None) };
}

pub fn remember(link: Link) {
    LAST_LINK.set(Some(link));
}

pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let fragment = LAST_LINK.take().map(|link| link.to_string()).unwrap_or_default();
        let init = CustomEventInit::new();
        init.set_detail(&js_sys::Array::of2(&fragment.into(), &panic.to_string().into()));
        if let Ok(event) = CustomEvent::new_with_event_init_dict("queenwalk-crash", &init) {
            let _ = window().dispatch_event(&event);
        }
    }));
}
