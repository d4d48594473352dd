//! The kiosk's own keyboard. It types into whichever field has the focus.

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::JsCast;
use web_sys::{EventInit, HtmlElement};

use crate::web::{page::property, prelude::*};

const FIELDS: &str = "textarea, input:is(:not([type]), [type=search], [type=text], [type=number])";

#[component]
pub fn Keyboard() -> Html {
    // A change of address may have taken the field away, without any event.
    let _ = use_app();
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let listeners = ["focusin", "focusout"].map(|kind| {
            let redraw = redraw.clone();
            EventListener::new(&document(), kind, move |_| redraw.force_update())
        });
        move || drop(listeners)
    });
    let field = focused_field();
    use_effect_with(field.clone(), |field| {
        if let Some(field) = field {
            // The system's keyboard has menus that lead out.
            let _ = field.set_attribute("inputmode", "none");
            field.scroll_into_view();
        }
    });
    if field.is_none() {
        return Html::default();
    }
    let typing = |text: String| move |value: &mut String| value.push_str(&text);
    let row = |keys: &str| {
        html! {
            <div>{for keys.chars().map(|sign| key("", sign.to_string().into(), editing(typing(sign.into()))))}</div>
        }
    };
    html! {
        // A press on a key must not take the focus from the field.
        <div class="keyboard" role="group" aria-label={word("kiosk.keyboard")} onmousedown={|event: MouseEvent| event.prevent_default()}>
            {for word("kiosk.keys").split_whitespace().map(row)}
            <div>
                {key("", word("kiosk.clear"), editing(String::clear))}
                {key("space", word("kiosk.space"), editing(typing(" ".into())))}
                {key("", word("kiosk.delete"), editing(|value| _ = value.pop()))}
                {key("primary", word("kiosk.enter"), enter)}
            </div>
        </div>
    }
}

fn focused_field() -> Option<HtmlElement> {
    document()
        .active_element()
        .filter(|element| element.matches(FIELDS).unwrap_or(false))?
        .dyn_into()
        .ok()
}

fn key(class: &'static str, text: AttrValue, press: impl Fn(&HtmlElement) + 'static) -> Html {
    html! { <button {class} tabindex="-1" onclick={move |_| focused_field().iter().for_each(&press)}>{text}</button> }
}

/// Changes a field's value as typing would.
fn editing(change: impl Fn(&mut String)) -> impl Fn(&HtmlElement) {
    move |field| {
        let mut value = property(field, "value").as_string().unwrap_or_default();
        change(&mut value);
        let _ = js_sys::Reflect::set(field, &"value".into(), &value.into());
        announce(field, "input");
    }
}

fn enter(field: &HtmlElement) {
    announce(field, "change");
    let submit = field
        .closest("form")
        .ok()
        .flatten()
        .and_then(|form| form.query_selector("button:not([type=button])").ok()?);
    submit.iter().for_each(|button| button.unchecked_ref::<HtmlElement>().click());
    let _ = field.blur();
}

fn announce(field: &HtmlElement, kind: &str) {
    let options = EventInit::new();
    options.set_bubbles(true);
    let _ = Event::new_with_event_init_dict(kind, &options)
        .and_then(|event| field.dispatch_event(&event));
}
