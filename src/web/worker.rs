//! The engine in a worker. `Engine` in `static/erstwhile.js` is the other side.
//!
//! Each message gets one reply, in order:
//!
//! | message | reply |
//! |---|---|
//! | `{manifest}` | `{}` or `{error}` |
//! | `{piece, bytes}` | `{}` or `{error}` |
//! | `{request}` | `{answer}`, as an object or as JSON text, or `{lacking}` |

use js_sys::{Object, Reflect, Uint8Array};
use serde::{Serialize, de::DeserializeOwned};
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::page::property;
use crate::archive::{Archive, Reply};

/// How an answer is handed to the host.
type Handover<A> = fn(&A) -> Result<JsValue, String>;

/// A value as an object, which takes the least code.
pub fn as_object(value: &impl Serialize) -> Result<JsValue, String> {
    value.serialize(&Serializer::json_compatible()).map_err(describe)
}

/// A value as JSON text. A long one is parsed far sooner than it is built and cloned as an object.
pub fn as_json(value: &impl Serialize) -> Result<JsValue, String> {
    serde_json::to_string(value).map(JsValue::from).map_err(|error| error.to_string())
}

/// Replies to the host's messages from now on, answering requests with `ask`.
pub fn serve<R: DeserializeOwned + 'static, A: 'static>(
    ask: fn(&mut Archive, &R) -> Reply<A>,
    hand_over: Handover<A>,
) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (mut archive, host) = (None, scope.clone());
    let listener = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        let reply = reply(&mut archive, &event.data(), ask, hand_over)
            .unwrap_or_else(|error| failure(&error));
        host.post_message(&reply).expect_throw("a reply is plain data");
    });
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

fn reply<R: DeserializeOwned, A>(
    archive: &mut Option<Archive>,
    message: &JsValue,
    ask: fn(&mut Archive, &R) -> Reply<A>,
    hand_over: Handover<A>,
) -> Result<JsValue, String> {
    let Some(archive) = archive else {
        let manifest = from_value(property(message, "manifest")).map_err(describe)?;
        *archive = Some(Archive::open(manifest).map_err(|error| error.to_string())?);
        return Ok(Object::new().into());
    };
    if let Some(piece) = property(message, "piece").as_string() {
        let bytes = property(message, "bytes").unchecked_into::<Uint8Array>().to_vec();
        archive.supply(piece.parse()?, &bytes).map_err(|error| error.to_string())?;
        return Ok(Object::new().into());
    }
    let (name, value) =
        match from_value(property(message, "request")).map(|request| ask(archive, &request)) {
            Ok(Reply::Answer(answer)) => ("answer", hand_over(&answer)),
            Ok(Reply::Lacking(pieces)) => ("lacking", as_object(&pieces)),
            Err(error) => ("answer", Ok(failure(&describe(error)))),
        };
    Ok(object(name, &value?))
}

fn describe(error: serde_wasm_bindgen::Error) -> String {
    property(&error.into(), "message").as_string().unwrap_or_default()
}

fn failure(message: &str) -> JsValue {
    object("error", &message.into())
}

pub(super) fn object(name: &str, value: &JsValue) -> JsValue {
    let object = Object::new().into();
    Reflect::set(&object, &name.into(), value).expect_throw("a new object takes any property");
    object
}
