use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::choice::Choice;

/// A labelled menu of a setting's values.
pub fn choice<T: Choice>(label: &'static str, value: T, onchange: Callback<T>) -> Html {
    choice_among(label, T::all(), Some(value), onchange)
}

/// A menu of presets, which says "Custom" while none of them holds.
pub fn choice_among<T: Choice>(
    label: &'static str,
    offered: Vec<T>,
    value: Option<T>,
    onchange: Callback<T>,
) -> Html {
    let mut options: Vec<_> = offered.iter().map(|each| (each.word(), each.title())).collect();
    options.extend(value.is_none().then_some(("custom", "Custom")));
    let onchange = Callback::from(move |index: usize| {
        if let Some(&preset) = offered.get(index) {
            onchange.emit(preset);
        }
    });
    html! { <Select {label} {options} value={value.map_or("custom", T::word)} {onchange} /> }
}

/// All of a setting's values side by side.
pub fn tabs<T: Choice>(value: T, onchange: &Callback<T>) -> Html {
    tabs_among(T::all(), value, onchange)
}

pub fn tabs_among<T: Choice>(values: impl IntoIterator<Item = T>, value: T, onchange: &Callback<T>) -> Html {
    let tab =
        |each: T| super::button(each.title(), onchange.reform(move |_| each)).pressed(each == value).html();
    html! { <div class="tabs">{ values.into_iter().map(tab).collect::<Html>() }</div> }
}

pub fn switch(label: &'static str, is_on: bool, onchange: Callback<bool>) -> Html {
    let onchange =
        move |event: Event| onchange.emit(event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="switch"><input type="checkbox" checked={is_on} {onchange} />{ label }</label> }
}

#[derive(PartialEq, Properties)]
struct SelectProps {
    label: &'static str,
    options: Vec<(&'static str, &'static str)>,
    value: &'static str,
    onchange: Callback<usize>,
}

#[component]
fn Select(props: &SelectProps) -> Html {
    let node = use_node_ref();
    // Once the user has picked, a select no longer heeds its options' `selected`. A pick that is undone before
    // the next drawing leaves the value as it was, so picks are counted too.
    let picks = use_state(|| 0_u32);
    use_effect_with((node.clone(), props.value, *picks), |(node, value, _)| {
        if let Some(select) = node.cast::<HtmlSelectElement>() {
            select.set_value(value);
        }
    });
    let emit = props.onchange.clone();
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        super::release_keys(&select);
        emit.emit(select.selected_index().max(0) as usize);
        picks.set(*picks + 1);
    };
    html! {
        <label class="field">
            <span aria-hidden="true">{ props.label }</span>
            <select ref={node} aria-label={props.label} {onchange}>
                for &(word, title) in &props.options {
                    <option value={word} selected={word == props.value}>{ title }</option>
                }
            </select>
        </label>
    }
}
