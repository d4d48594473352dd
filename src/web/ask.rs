//! Asking the archive from a component.

use std::{any::Any, cell::Cell, rc::Rc};

use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use super::{
    app::use_app,
    page::{property, when_settled},
    parts::{Failure, Fault, Loading},
};
use crate::archive::{Ask, OverviewAnswer, OverviewRequest};

/// How a request stands.
pub struct Asked<A> {
    /// The latest answer. It stays while the next one is on its way, so that nothing flickers.
    pub answer: Option<Rc<A>>,
    /// Whether `answer` is still that of an earlier request.
    pub waiting: bool,
    /// What to show in place of an answer: nothing, a sign of loading, or a fault with a retry.
    pub otherwise: Html,
}

impl<A> Asked<A> {
    /// Draws the answer, or says why there is none.
    pub fn show(&self, draw: impl FnOnce(&Rc<A>) -> Html) -> Html {
        self.answer.as_ref().map_or_else(|| self.otherwise.clone(), draw)
    }
}

/// Asks whenever the request changes. With `None` there is no answer.
#[hook]
pub fn use_answer<R>(request: Option<R>) -> Asked<R::Answer>
where
    R: Ask + 'static,
    R::Answer: 'static,
{
    let as_json = |request: R| {
        let json = request.serialize(&Serializer::json_compatible()).ok()?;
        js_sys::Reflect::set(&json, &"op".into(), &R::OP.into()).ok().map(|_| json)
    };
    let decode: Decode = |json| Ok(Rc::new(serde_wasm_bindgen::from_value::<R::Answer>(json)?));
    let (answer, waiting, otherwise) = use_any_answer(request.and_then(as_json), decode);
    Asked { answer: answer.and_then(|answer| answer.downcast().ok()), waiting, otherwise }
}

/// The size, span and periods of the archive.
#[hook]
pub fn use_overview() -> Asked<OverviewAnswer> {
    use_answer(Some(OverviewRequest {}))
}

type Decode = fn(JsValue) -> Result<Rc<dyn Any>, serde_wasm_bindgen::Error>;

/// The part of [`use_answer`] that is compiled once for all requests.
#[hook]
fn use_any_answer(request: Option<JsValue>, decode: Decode) -> (Option<Rc<dyn Any>>, bool, Html) {
    let page = use_app().page;
    let settled = use_state(|| None::<(Attempt, Result<Rc<dyn Any>, Failure>)>);
    let retries = use_state(|| 0);
    let text = request.as_ref().and_then(|request| js_sys::JSON::stringify(request).ok());
    let attempt: Attempt = (text.map(String::from), *retries);
    let setter = settled.setter();
    use_effect_with(attempt.clone(), move |attempt| {
        let wanted = Rc::new(Cell::new(true));
        let (attempt, still_wanted) = (attempt.clone(), wanted.clone());
        match request {
            None => setter.set(None),
            Some(request) => when_settled(&page.ask(&request), move |reply| {
                if still_wanted.get() {
                    setter.set(Some((attempt, read(reply.unwrap_or_default(), decode))));
                }
            }),
        }
        move || wanted.set(false)
    });
    match &*settled {
        _ if attempt.0.is_none() => (None, false, Html::default()),
        Some((answered, Ok(answer))) => {
            (Some(answer.clone()), *answered != attempt, Html::default())
        }
        Some((answered, Err(failure))) if *answered == attempt => {
            let on_retry = move |_| retries.set(*retries + 1);
            (None, false, html! { <Fault failure={failure.clone()} {on_retry} /> })
        }
        _ => (None, true, html! { <Loading /> }),
    }
}

/// A request as JSON, and how often the visitor has had it tried again.
type Attempt = (Option<String>, u32);

fn read(reply: JsValue, decode: Decode) -> Result<Rc<dyn Any>, Failure> {
    match property(&reply, "error").as_string() {
        Some(message) => Err(Failure { kind: property(&reply, "fault").as_string(), message }),
        None => decode(reply)
            .map_err(|error| Failure { kind: Some("damaged".into()), message: error.to_string() }),
    }
}
