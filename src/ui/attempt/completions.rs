use yew::prelude::*;

use crate::board::Square;
use crate::ui::Page;

#[derive(PartialEq, Properties)]
pub struct CompletionsProps {
    pub page: Page,
    pub n: u8,
    /// No two of them attack.
    pub queens: Vec<Square>,
    pub blocked: Vec<Square>,
    /// Told of one completion (all its queens), or that there is none, as soon as that is known.
    #[prop_or_default]
    pub onanswer: Callback<Option<Vec<Square>>>,
}

#[component]
pub fn CompletionCount(_: &CompletionsProps) -> Html {
    Html::default()
}
