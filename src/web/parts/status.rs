//! Saying how things stand: loading, failed, empty or found.

use wasm_bindgen::JsValue;

use crate::web::{page::property, prelude::*};

/// Why there is no answer.
#[derive(Clone, PartialEq)]
pub struct Failure {
    /// A key of `[fault]` in `words.toml`. With none, the request itself was refused.
    pub kind: Option<String>,
    /// The particulars.
    pub message: String,
}

impl From<JsValue> for Failure {
    fn from(error: JsValue) -> Failure {
        let text = |name| property(&error, name).as_string();
        Failure {
            kind: text("fault").or(Some("damaged".into())),
            message: text("message").unwrap_or_default(),
        }
    }
}

/// The properties of a [`Fault`].
#[derive(PartialEq, Properties)]
pub struct FaultProps {
    /// What went wrong.
    pub failure: Failure,
    /// Tries again.
    pub on_retry: Callback<()>,
}

/// A plain message, and a retry where one could help.
#[component]
pub fn Fault(FaultProps { failure, on_retry }: &FaultProps) -> Html {
    let Some(kind) = &failure.kind else { return note(failure.message.clone().into()) };
    html! {
        <div class="fault" role="alert">
            <p>{word(&format!("fault.{kind}"))}</p>
            <small>{&failure.message}</small>
            <button onclick={on_retry.reform(|_| ())}>{word("fault.retry")}</button>
        </div>
    }
}

/// Stands in for an answer that is on its way. It fades in, so that a quick answer hides it.
#[component]
pub fn Loading() -> Html {
    html! { <p class="loading">{word("interface.loading")}</p> }
}

/// A quiet remark, such as why a chart is empty or that its evidence is thin.
pub fn note(text: AttrValue) -> Html {
    html! { <p class="note">{text}</p> }
}

/// Has screen readers say `text` whenever it changes. Keep it on the page while the answer loads.
pub fn announced(text: AttrValue) -> Html {
    html! { <p class="unseen" role="status">{text}</p> }
}
