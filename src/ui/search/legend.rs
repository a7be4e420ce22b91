use yew::prelude::*;

use crate::tree::LegendEntry;
use crate::ui::Page;
use crate::ui::widgets::{picture, with_terms};

pub fn legend(_: &Page, (entries, remark): &(Vec<LegendEntry>, Option<&'static str>)) -> Html {
    let entry = |entry: &LegendEntry| html! { <span>{ picture(entry.sample(), "", None) }<span>{ with_terms(entry.meaning(), false) }</span></span> };
    html! {
        <p class="legend">
            { entries.iter().map(entry).collect::<Html>() }
            if let Some(remark) = remark {
                <span>{ *remark }</span>
            }
        </p>
    }
}
