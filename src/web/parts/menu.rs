//! One of many values.

use web_sys::HtmlSelectElement;

use crate::web::prelude::*;

/// The properties of a [`Menu`].
#[derive(PartialEq, Properties)]
pub struct MenuProps {
    /// What it is called.
    pub label: AttrValue,
    /// Each value with its label.
    pub options: Rc<[(String, AttrValue)]>,
    /// The value in force.
    pub value: AttrValue,
    /// Gets the value that the visitor picks.
    pub on_pick: Callback<String>,
}

/// A `<select>` that always shows the value in force.
#[component]
pub fn Menu(MenuProps { label, options, value, on_pick }: &MenuProps) -> Html {
    let select = use_node_ref();
    let (element, value) = (select.clone(), value.clone());
    // Once it has been used, a menu no longer follows the `selected` of its options.
    use_effect(move || {
        element.cast::<HtmlSelectElement>().iter().for_each(|menu| menu.set_value(&value))
    });
    let onchange =
        on_pick.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value());
    html! {
        <label class="menu">
            <span>{label}</span>
            <select ref={select} {onchange}>
                {for options.iter().map(|(value, text)| html! { <option value={value.clone()}>{text}</option> })}
            </select>
        </label>
    }
}
