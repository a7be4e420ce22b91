use yew::prelude::*;

use crate::tree::LegendEntry;
use crate::ui::widgets::picture;

pub fn legend(entries: &[LegendEntry], remark: Option<&'static str>) -> Html {
    let entry =
        |entry: &LegendEntry| html! { <span>{ picture(entry.sample(), "", None) }{ entry.meaning() }</span> };
    html! {
        <p class="legend">
            { entries.iter().map(entry).collect::<Html>() }
            if let Some(remark) = remark {
                <span>{ remark }</span>
            }
        </p>
    }
}
