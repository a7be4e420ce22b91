use yew::prelude::*;

use crate::figure::legend::Mark;
use crate::ui::widgets::picture;

pub fn legend(marks: &[Mark], remark: Option<&'static str>) -> Html {
    let entry = |mark: &Mark| html! { <span>{ picture(mark.sample(), "", None) }{ mark.meaning() }</span> };
    html! {
        <p class="legend">
            { marks.iter().map(entry).collect::<Html>() }
            if let Some(remark) = remark {
                <span>{ remark }</span>
            }
        </p>
    }
}
