use yew::prelude::*;

/// A table whose first column names its rows.
pub fn table(heads: &[&'static str], rows: Vec<Vec<Html>>) -> Html {
    table_of_parts(heads, table_part(heads.len(), rows))
}

pub fn table_of_parts(heads: &[&'static str], parts: Html) -> Html {
    html! {
        <table>
            <thead><tr>for &head in heads { <th scope="col">{ head }</th> }</tr></thead>
            { parts }
        </table>
    }
}

/// The last cell of a short row spans the columns that are left.
pub fn table_part(columns: usize, rows: Vec<Vec<Html>>) -> Html {
    let row = |cells: Vec<Html>| {
        let (last, spare) = (cells.len().saturating_sub(1), columns.saturating_sub(cells.len()));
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
    html! { <tbody>{ rows.into_iter().map(row).collect::<Html>() }</tbody> }
}
