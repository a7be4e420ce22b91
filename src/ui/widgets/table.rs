use yew::prelude::*;

/// A table whose first column names its rows. The last cell of a short row spans the columns that are left.
pub fn table(heads: &[&'static str], rows: Vec<Vec<Html>>) -> Html {
    let row = |cells: Vec<Html>| {
        let (last, spare) = (cells.len().saturating_sub(1), heads.len().saturating_sub(cells.len()));
        let cell = |(index, cell)| {
            if index == 0 {
                html! { <th scope="row">{ cell }</th> }
            } else {
                let colspan = (index == last && spare > 0).then(|| (spare + 1).to_string());
                html! { <td {colspan}>{ cell }</td> }
            }
        };
        html! { <tr>{ cells.into_iter().enumerate().map(cell).collect::<Html>() }</tr> }
    };
    html! {
        <table>
            <thead><tr>for &head in heads { <th scope="col">{ head }</th> }</tr></thead>
            <tbody>{ rows.into_iter().map(row).collect::<Html>() }</tbody>
        </table>
    }
}
