//! The box that a text is typed or pasted into.

use web_sys::HtmlTextAreaElement;

use crate::web::prelude::*;

#[derive(PartialEq, Properties)]
pub(super) struct FormProps {
    pub text: AttrValue,
    /// The number of the last example.
    pub seed: u32,
}

#[component]
pub(super) fn Form(FormProps { text, seed }: &FormProps) -> Html {
    let app = use_app();
    let field = use_node_ref();
    let filled = field.clone();
    // The box is filled only when the text changes, so that a redraw loses nothing that was typed.
    use_effect_with(text.clone(), move |text| {
        filled.cast::<HtmlTextAreaElement>().iter().for_each(|field| field.set_value(text));
    });
    let read = field.clone();
    let onsubmit = app.going(move |route, event: SubmitEvent| {
        event.prevent_default();
        route.with(
            "text",
            read.cast::<HtmlTextAreaElement>().map(|field| field.value()).unwrap_or_default(),
        )
    });
    let cleared = field.clone();
    let clear = move |_| {
        if let Some(field) = cleared.cast::<HtmlTextAreaElement>() {
            field.set_value("");
            let _ = field.focus();
        }
    };
    let another =
        app.route.without("text").without("claimed").with("example", seed.wrapping_add(1));
    html! {
        <form class="stack" {onsubmit}>
            <textarea ref={field} rows="9" aria-label={word("date.text")} placeholder={word("date.prompt")}
                lang={app.site.language.clone()} spellcheck="false" autocomplete="off" />
            <div class="row">
                <button class="primary">{word("date.submit")}</button>
                <button type="button" onclick={clear}>{word("date.clear")}</button>
                <a class="button" href={another.href()}>{word("date.another")}</a>
            </div>
        </form>
    }
}
