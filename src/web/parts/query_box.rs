//! The box that queries are typed into, with completion from the archive's terms.

use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

use crate::{
    search::{CompleteRequest, Completion},
    web::prelude::*,
};

/// The properties of a [`QueryBox`].
#[derive(PartialEq, Properties)]
pub struct QueryBoxProps {
    /// The section of `words.toml` that has its `prompt` and its `submit`.
    pub words: &'static str,
    /// Where a query leads, as its parameter `q`.
    pub to: Route,
}

/// A combobox that starts with the `q` of the address.
#[component]
pub fn QueryBox(QueryBoxProps { words, to }: &QueryBoxProps) -> Html {
    let app = use_app();
    let (typed, open, active) =
        (use_state(|| None::<String>), use_state(|| false), use_state(|| None::<usize>));
    let setter = typed.setter();
    use_effect_with(app.route.text("q"), move |_| setter.set(None));
    let query = (*typed).clone().unwrap_or_else(|| app.route.text("q"));
    let asked = use_answer(open.then(|| CompleteRequest { query: query.clone(), top: Some(6) }));
    let completions = asked.answer.map(|answer| answer.completions.clone()).unwrap_or_default();
    let chosen = active.filter(|index| *index < completions.len());

    let submit = {
        let (to, open) = (to.clone(), open.setter());
        let puts_keyboard_away = app.page.kiosk();
        app.going(move |_, query: String| {
            open.set(false);
            if let Some(input) =
                gloo::utils::document().active_element().filter(|_| puts_keyboard_away)
            {
                let _ = input.unchecked_into::<HtmlElement>().blur();
            }
            to.with("q", query.trim())
        })
    };
    let (input, completed) = (use_node_ref(), chosen.map(|index| completions[index].text.clone()));
    let field = input.clone();
    let onsubmit = submit.reform(move |event: SubmitEvent| {
        event.prevent_default();
        // The field may be ahead of what was last drawn.
        let typed = || field.cast::<HtmlInputElement>().map(|field| field.value());
        completed.clone().or_else(typed).unwrap_or_default()
    });
    let oninput = {
        let (open, active) = (open.setter(), active.setter());
        move |event: InputEvent| {
            typed.set(Some(event.target_unchecked_into::<HtmlInputElement>().value()));
            open.set(true);
            active.set(None);
        }
    };
    let onkeydown = {
        let (open, count) = (open.setter(), completions.len());
        move |event: KeyboardEvent| {
            match event.key().as_str() {
                "ArrowDown" if count > 0 => {
                    active.set(Some(chosen.map_or(0, |index| (index + 1) % count)))
                }
                "ArrowUp" if count > 0 => {
                    active.set(Some((chosen.unwrap_or(0) + count - 1) % count))
                }
                "Escape" if count > 0 => open.set(false),
                _ => return,
            }
            event.prevent_default();
        }
    };
    let option = |(index, completion): (usize, &Completion)| {
        let text = completion.text.clone();
        html! {
            <li id={format!("completion-{index}")} role="option" aria-selected={(chosen == Some(index)).to_string()}
                onclick={submit.reform(move |_| text.clone())}>
                {&completion.text}<small aria-hidden="true">{number(completion.count.into())}</small>
            </li>
        }
    };
    let prompt = word(&format!("{words}.prompt"));
    html! {
        <form class="query-box" role="search" {onsubmit}>
            <input ref={input} type="search" role="combobox" value={query} placeholder={&prompt} aria-label={&prompt}
                aria-autocomplete="list" aria-controls="completions" aria-expanded={(!completions.is_empty()).to_string()}
                aria-activedescendant={chosen.map(|index| format!("completion-{index}"))}
                autocomplete="off" autocapitalize="none" spellcheck="false" maxlength="500"
                {oninput} {onkeydown} onblur={move |_| open.set(false)} />
            <button class="primary">{word(&format!("{words}.submit"))}</button>
            // A press on the list must not take the focus, which would close the list before the click.
            <ul id="completions" role="listbox" aria-label={word("search.completions")} hidden={completions.is_empty()}
                onmousedown={|event: MouseEvent| event.prevent_default()}>
                {for completions.iter().enumerate().map(option)}
            </ul>
        </form>
    }
}
