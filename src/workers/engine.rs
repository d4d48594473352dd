//! The engine in a worker. `Engine` in `static/erstwhile.js` is the other side.
//!
//! Each message gets one reply, in order:
//!
//! | message | reply |
//! |---|---|
//! | `{manifest}` | `{}` or `{error}` |
//! | `{piece, bytes}` | `{}` or `{error}` |
//! | `{request}` | `{answer}`, as an object or as JSON text, or `{lacking}` |

use js_sys::{Object, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::{Error, Serializer, from_value};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{object, property};
use crate::archive::{Archive, Reply};

/// Answers a request with an object or JSON text, or else lists the pieces that it lacks.
type Respond = fn(&mut Archive, JsValue) -> Result<Reply<JsValue>, Error>;

/// Answers what a first search asks, with an object, which takes the least code.
pub fn first(archive: &mut Archive, request: JsValue) -> Result<Reply<JsValue>, Error> {
    let op = property(&request, "op").as_string().unwrap_or_default();
    archive.ask_search(&from_value(object(&op, &request))?).try_map(|answer| as_object(&answer))
}

/// Answers any request, with JSON text. A long answer is parsed far sooner than it is built and
/// cloned as an object.
pub fn any(archive: &mut Archive, request: JsValue) -> Result<Reply<JsValue>, Error> {
    let as_json = |answer| serde_json::to_string(&answer).map_err(Error::new);
    archive.ask(&from_value(request)?).try_map(|answer| as_json(answer).map(JsValue::from))
}

/// Replies to the host's messages from now on.
pub fn serve(respond: Respond) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let (mut archive, host) = (None, scope.clone());
    let listener = Closure::<dyn FnMut(_)>::new(move |event: MessageEvent| {
        let reply =
            reply(&mut archive, &event.data(), respond).unwrap_or_else(|error| failure(&error));
        host.post_message(&reply).expect_throw("a reply is plain data");
    });
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

fn reply(
    archive: &mut Option<Archive>,
    message: &JsValue,
    respond: Respond,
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
    Ok(match respond(archive, property(message, "request")) {
        Ok(Reply::Answer(answer)) => object("answer", &answer),
        Ok(Reply::Lacking(pieces)) => object("lacking", &as_object(&pieces).map_err(describe)?),
        Err(error) => object("answer", &failure(&describe(error))),
    })
}

fn as_object(value: &impl Serialize) -> Result<JsValue, Error> {
    value.serialize(&Serializer::json_compatible())
}

fn describe(error: Error) -> String {
    property(&error.into(), "message").as_string().unwrap_or_default()
}

fn failure(message: &str) -> JsValue {
    object("error", &message.into())
}
