use std::ops::RangeInclusive;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Icon, button};
use crate::prose::grouped;
use crate::state::link::whole_number;
use crate::state::{Action, Notice, Settings};
use crate::ui::Page;

#[derive(PartialEq, Properties)]
pub struct NumberFieldProps {
    pub page: Page,
    pub label: &'static str,
    /// `None` is a number that is not known.
    pub value: Option<u64>,
    pub range: RangeInclusive<u64>,
    pub onchange: Callback<u64>,
    /// The arrow keys step a small number. A large one has separators.
    #[prop_or_default]
    pub is_small: bool,
    /// What shows while there is no value.
    #[prop_or("?")]
    pub placeholder: &'static str,
}

/// A field for a whole number, which applies on Enter or blur. Until then, what is typed is left alone.
#[component]
pub fn NumberField(props: &NumberFieldProps) -> Html {
    let node = use_node_ref();
    let is_edited = use_mut_ref(|| false);
    let redraw = use_force_update();
    let text = props.value.map(grouped).unwrap_or_default();
    let size = text.len().max(2).to_string();
    use_effect({
        let (node, is_edited) = (node.clone(), is_edited.clone());
        move || match node.cast::<HtmlInputElement>() {
            Some(input) if !*is_edited.borrow() && input.value() != text => input.set_value(&text),
            _ => {}
        }
    });

    let oninput = {
        let is_edited = is_edited.clone();
        move |_| *is_edited.borrow_mut() = true
    };
    let commit = {
        let (store, label, range, emit) =
            (props.page.store.clone(), props.label, props.range.clone(), props.onchange.clone());
        Callback::from(move |event: Event| {
            if !is_edited.replace(false) {
                return;
            }
            let number = whole_number(&event.target_unchecked_into::<HtmlInputElement>().value());
            store.dispatch(Action::Dismiss(label));
            if let Some(number) = number.filter(|number| range.contains(number)) {
                emit.emit(number);
            } else {
                store.dispatch(Action::Notify(out_of_range(label, &range)));
            }
            redraw.force_update();
        })
    };
    let onkeydown = {
        let commit = commit.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                let input: HtmlInputElement = event.target_unchecked_into();
                commit.emit(event.into());
                super::release_keys(&input);
            }
        }
    };
    let bound = |bound: &u64| props.is_small.then(|| bound.to_string());
    html! {
        <input ref={node} class="number" type={if props.is_small { "number" } else { "text" }} inputmode="numeric"
            aria-label={props.label} placeholder={props.placeholder} autocomplete="off" {size}
            min={bound(props.range.start())} max={bound(props.range.end())}
            {oninput} {onkeydown} onblur={commit.reform(Event::from)} onchange={commit} />
    }
}

fn out_of_range(label: &'static str, range: &RangeInclusive<u64>) -> Notice {
    let upper =
        if *range.end() == u64::MAX { String::new() } else { format!(" to {}", grouped(*range.end())) };
    Notice::new(
        label,
        format!("{label} must be a whole number from {}{upper}. Nothing was changed.", range.start()),
    )
}

/// A field with its name beside it. With no value it stands for the end of a range.
pub fn number_field(
    page: &Page,
    label: &'static str,
    value: Option<u64>,
    range: RangeInclusive<u64>,
    onchange: Callback<u64>,
) -> Html {
    html! {
        <label class="field named">
            <span>{ label }</span>
            <NumberField page={page.clone()} {label} {value} {range} {onchange} placeholder="end" />
        </label>
    }
}

/// The number of queens, with a button on either side.
pub fn size_field(page: &Page, largest: u8, read: fn(&Settings) -> u8, write: fn(&mut Settings, u8)) -> Html {
    let by = |more: i8| {
        page.set(move |settings, _| {
            write(settings, read(settings).saturating_add_signed(more).clamp(1, largest))
        })
    };
    let n = read(&page.settings);
    html! {
        <div class="field">
            <span aria-hidden="true">{ "Queens" }</span>
            <div class="stepper">
                { button("Smaller", by(-1)).only_icon(Icon::MINUS).html() }
                <NumberField page={page.clone()} label="Queens" value={Some(u64::from(n))}
                    range={1..=u64::from(largest)} is_small=true onchange={page.set(move |settings, size| write(settings, size as u8))} />
                { button("Larger", by(1)).only_icon(Icon::PLUS).html() }
            </div>
        </div>
    }
}
