//! After a panic nothing of ours can run, so `web/boot.js` shows the message.

use std::cell::RefCell;

use web_sys::{CustomEvent, CustomEventInit};

use super::window;

thread_local! {
    static LAST_LINK: RefCell<String> = RefCell::default();
}

pub fn remember(fragment: String) {
    LAST_LINK.set(fragment);
}

pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        let init = CustomEventInit::new();
        init.set_detail(&js_sys::Array::of2(&LAST_LINK.take().into(), &panic.to_string().into()));
        if let Ok(event) = CustomEvent::new_with_event_init_dict("queenwalk-crash", &init) {
            let _ = window().dispatch_event(&event);
        }
    }));
}
