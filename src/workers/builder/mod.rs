//! The builder in a worker. `static/workshop.js` is the other side.
//!
//! It gets one message, and replies with any number of `{progress}` and then `{result}` or `{error}`.
//! Files and programs are a `Map` from names to bytes.
//!
//! | message | result |
//! |---|---|
//! | `{job: "preview", files, choices}` | a [`Preview`] |
//! | `{job: "build", files, choices, programs}` | the files of the site |
//! | `{job: "zip", files}`, `{job: "html", files}` | the bytes of a site's zip or single page |

mod preview;

use std::error::Error;

use js_sys::{Map, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

use super::{messages::Choices, object, property};
use crate::{
    archive::{Progress, Stage},
    builder::{Columns, Plan},
    readers::{Input, Role, dates::DayOrder},
    site::{self, Form, Memory, Programs, Site},
};

/// Does the job that the page sends.
pub fn serve() {
    let listener = Closure::<dyn Fn(_)>::new(|event: MessageEvent| match work(&event.data()) {
        Ok(result) => post("result", &result),
        Err(error) => post("error", &error.to_string().into()),
    });
    scope().set_onmessage(Some(listener.into_js_value().unchecked_ref()));
}

fn work(message: &JsValue) -> Result<JsValue, Box<dyn Error>> {
    let files = || entries(property(message, "files"));
    match property(message, "job").as_string().unwrap_or_default().as_str() {
        "zip" => Ok(Uint8Array::from(&site::zip(&files().collect())?[..]).into()),
        "html" => Ok(Uint8Array::from(site::single_file(&files().collect())?.as_bytes()).into()),
        "preview" => Ok(to_value(&preview::of(plan(message)))?),
        _ => {
            Reporter.stage(Stage { name: "Reading files", done: 0.0 });
            let prepared = plan(message)?.prepare(&|_| {})?;
            let site = Site::new(Memory::default(), Form::Hosted);
            let made = prepared.build(&site, &Reporter)?;
            let programs =
                entries(property(message, "programs")).map(|(name, bytes)| (name, bytes.into()));
            let (store, _) = site.finish(
                made.built.manifest,
                &made.presentation,
                &Programs(programs.collect()),
            )?;
            let set = |all: Map, (path, bytes): (String, Vec<u8>)| {
                all.set(&path.into(), &Uint8Array::from(&bytes[..]))
            };
            Ok(store.into_files().into_iter().fold(Map::new(), set).into())
        }
    }
}

/// The files of a message and their settings, overruled by its choices.
fn plan(message: &JsValue) -> Result<Plan, Box<dyn Error>> {
    let choices: Choices = from_value(property(message, "choices"))?;
    let inputs =
        entries(property(message, "files")).map(|(name, bytes)| Input::bytes(&name, bytes));
    let mut plan = Plan::new(Input::visible(inputs.collect()), None)?;
    let settings = &mut plan.settings;
    for (name, columns) in choices.columns {
        let role = Role::ALL.into_iter().find(|role| role.name() == name);
        settings.columns.extend(role.map(|role| (role, Columns(columns))));
    }
    settings.title = choices.title.or(settings.title.take());
    settings.language = choices.language.unwrap_or(settings.language);
    settings.fields = choices.fields.unwrap_or(std::mem::take(&mut settings.fields));
    let order = choices
        .day_first
        .map(|day_first| if day_first { DayOrder::DayFirst } else { DayOrder::MonthFirst });
    settings.day_order = order.or(settings.day_order);
    settings.skip_broken |= choices.skip_broken;
    Ok(plan)
}

fn entries(files: JsValue) -> impl Iterator<Item = (String, Vec<u8>)> {
    let mut entries = Vec::new();
    files.unchecked_into::<Map>().for_each(&mut |bytes, name| {
        entries.push((name.as_string().unwrap_or_default(), bytes.unchecked_into::<Uint8Array>()));
    });
    entries.into_iter().map(|(name, bytes)| (name, bytes.to_vec()))
}

/// Tells the page of each step.
struct Reporter;

impl Progress for Reporter {
    fn stage(&self, Stage { name, done }: Stage) {
        #[derive(Serialize)]
        struct Step {
            step: &'static str,
            done: f32,
        }
        post("progress", &to_value(&Step { step: name, done }).unwrap_throw());
    }
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

fn post(name: &str, value: &JsValue) {
    scope().post_message(&object(name, value)).expect_throw("a reply is plain data");
}
