//! The table in which a curator says what each column is.

use web_sys::HtmlSelectElement;

use super::{
    messages::{Choices, Column, Preview},
    workshop::Workshop,
};
use crate::web::prelude::*;

/// The uses of a column that are no role.
const UNUSED: &str = "unused";
const FIELD: &str = "field";
/// The roles that several columns may fill together.
const JOINED: [&str; 2] = ["text", "description"];

pub fn table(preview: &Preview, workshop: &Workshop) -> Html {
    let all = Rc::new(preview.columns.clone());
    let row = |(at, column): (usize, &Column)| {
        let current = column
            .role
            .as_deref()
            .filter(|_| !column.is_field)
            .unwrap_or(if column.is_field { FIELD } else { UNUSED });
        let roles = preview
            .roles
            .iter()
            .map(String::as_str)
            .filter(|role| !column.is_fixed || *role == column.name);
        let option = |usage: &str| {
            html! {
                <option value={usage.to_owned()} selected={usage == current}>{word(&format!("yours.uses.{usage}"))}</option>
            }
        };
        let all = all.clone();
        let onchange = workshop.choosing(move |choices, event: Event| {
            assign(
                choices,
                &all,
                &all[at],
                &event.target_unchecked_into::<HtmlSelectElement>().value(),
            );
        });
        html! {
            <tr key={column.name.clone()} class={(current == UNUSED).then_some("unused")}>
                <th scope="row">{&column.name}<small>{&column.example}</small></th>
                <td>
                    <select {onchange} aria-label={sentence("yours.columns.use_of", &[("column", &column.name)])}
                        disabled={column.is_fixed && column.name == "text"}>
                        {for [UNUSED, FIELD].into_iter().chain(roles).map(option)}
                    </select>
                </td>
            </tr>
        }
    };
    html! {
        <div class="table uses" tabindex="0" role="group" aria-label={word("yours.columns.title")}>
            <table>
                <thead><tr><th scope="col">{word("yours.columns.name")}</th><th scope="col">{word("yours.columns.use")}</th></tr></thead>
                <tbody>{for preview.columns.iter().enumerate().map(row)}</tbody>
            </table>
        </div>
    }
}

/// Gives a column one use, and takes away those that it had.
fn assign(choices: &mut Choices, all: &[Column], column: &Column, usage: &str) {
    let others = |has: &dyn Fn(&Column) -> bool| -> Vec<String> {
        all.iter()
            .filter(|other| other.name != column.name && has(other))
            .map(|other| other.name.clone())
            .collect()
    };
    let with_role = |role: &str| others(&|other| other.role.as_deref() == Some(role));
    let mut fields = others(&|other| other.is_field);
    fields.extend((usage == FIELD).then(|| column.name.clone()));
    choices.fields = Some(fields);

    let mut give = |role: &str, names| {
        choices.columns.retain(|(other, _)| other != role);
        choices.columns.push((role.to_owned(), names));
    };
    // Who speaks is never published by its role, and so can be a field as well.
    if let Some(role) = column.role.as_deref().filter(|role| *role != "source" || usage != FIELD) {
        give(role, with_role(role));
    }
    if usage != UNUSED && usage != FIELD {
        let mut names = if JOINED.contains(&usage) { with_role(usage) } else { Vec::new() };
        names.push(column.name.clone());
        give(usage, names);
    }
}
