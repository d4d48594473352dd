//! Controls that keep their value in the address, so that any setting is a link.

use web_sys::HtmlInputElement;

use crate::web::prelude::*;

/// The properties of a [`Slider`].
#[derive(PartialEq, Properties)]
pub struct SliderProps {
    /// The parameter of the route that it sets.
    pub name: &'static str,
    /// What it is called.
    pub label: AttrValue,
    /// The value in force, which the view has read from the route or taken by default.
    pub value: f64,
    /// The least and the greatest value.
    pub range: (f64, f64),
    /// The distance between two values.
    #[prop_or(1.0)]
    pub step: f64,
    /// The value in words, where the number will not do.
    #[prop_or_default]
    pub shown: Option<AttrValue>,
    /// A value as the address has it, where that is not the number.
    #[prop_or_else(|| Callback::from(|value: f64| value.to_string()))]
    pub write: Callback<f64, String>,
}

/// A number to drag.
#[component]
pub fn Slider(SliderProps { name, label, value, range, step, shown, write }: &SliderProps) -> Html {
    let (app, name, write) = (use_app(), *name, write.clone());
    let oninput = move |event: InputEvent| {
        let value = event.target_unchecked_into::<HtmlInputElement>().value_as_number();
        app.adjust(&app.route.with(name, write.emit(value)));
    };
    let places = (-step.log10()).ceil().max(0.0) as u8;
    let shown = shown.clone().unwrap_or_else(|| decimal(*value, places));
    html! {
        <label class="slider">
            <span>{label}</span>
            <b aria-hidden="true">{&shown}</b>
            <input type="range" min={range.0.to_string()} max={range.1.to_string()} step={step.to_string()}
                value={value.to_string()} aria-valuetext={shown} {oninput} />
        </label>
    }
}

/// The properties of a [`Choice`].
#[derive(PartialEq, Properties)]
pub struct ChoiceProps {
    /// The parameter of the route that it sets.
    pub name: &'static str,
    /// What it is called.
    pub label: AttrValue,
    /// Each value with its label. The first is the default, and is left out of the address.
    pub options: Vec<(&'static str, AttrValue)>,
}

/// One of a few values, side by side.
#[component]
pub fn Choice(ChoiceProps { name, label, options }: &ChoiceProps) -> Html {
    let app = use_app();
    let value = app.route.text(name);
    let chosen = options.iter().position(|(option, _)| *option == value).unwrap_or(0);
    let option = |(index, (value, label)): (usize, &(&str, AttrValue))| {
        let (app, to) = (app.clone(), app.route.with(name, if index == 0 { "" } else { value }));
        html! { <button aria-pressed={(index == chosen).to_string()} onclick={move |_| app.adjust(&to)}>{label}</button> }
    };
    html! {
        <div class="choice" role="group" aria-label={label}>
            <span aria-hidden="true">{label}</span>
            <div>{for options.iter().enumerate().map(option)}</div>
        </div>
    }
}
