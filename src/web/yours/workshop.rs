//! The work in hand. `static/workshop.js` is the other side.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::messages::{Choices, State};
use crate::web::{
    page::{Page, when_settled},
    parts::Failure,
    prelude::*,
};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone, PartialEq)]
    pub type Workshop;

    #[wasm_bindgen(method, getter, js_name = state)]
    fn raw_state(this: &Workshop) -> JsValue;
    #[wasm_bindgen(method, setter)]
    fn set_onchange(this: &Workshop, listener: &JsValue);
    #[wasm_bindgen(method, js_name = choose)]
    fn set_choices(this: &Workshop, choices: &JsValue);
    #[wasm_bindgen(method)]
    pub fn add(this: &Workshop, event: &Event);
    #[wasm_bindgen(method)]
    pub fn clear(this: &Workshop);
    #[wasm_bindgen(method)]
    pub fn build(this: &Workshop);
    #[wasm_bindgen(method)]
    pub fn cancel(this: &Workshop);
    #[wasm_bindgen(method)]
    pub fn explore(this: &Workshop, theirs: bool) -> Promise;
    #[wasm_bindgen(method)]
    pub fn download(this: &Workshop, form: &str);

    #[wasm_bindgen(extends = Page)]
    type PageWithWorkshop;
    #[wasm_bindgen(method)]
    fn workshop(this: &PageWithWorkshop) -> Promise;
}

impl Workshop {
    pub fn state(&self) -> State {
        serde_wasm_bindgen::from_value(self.raw_state()).unwrap_or_default()
    }

    /// A callback that does something with the workshop.
    pub fn on<E: 'static>(&self, act: impl Fn(&Workshop, E) + 'static) -> Callback<E> {
        let workshop = self.clone();
        Callback::from(move |event| act(&workshop, event))
    }

    /// A callback that changes the choices, and has the files read again.
    pub fn choosing<E: 'static>(&self, change: impl Fn(&mut Choices, E) + 'static) -> Callback<E> {
        self.on(move |workshop, event| {
            let mut choices = workshop.state().choices;
            change(&mut choices, event);
            workshop.set_choices(&serde_wasm_bindgen::to_value(&choices).unwrap_throw());
        })
    }
}

/// The workshop once it has loaded, and a way to load it again. The component is drawn again
/// whenever the work moves on.
#[hook]
pub fn use_workshop() -> (Option<Result<Workshop, Failure>>, Callback<()>) {
    let (page, loaded, redraw) = (use_app().page, use_state(|| None), use_force_update());
    let setter = loaded.setter();
    let load = Callback::from(move |()| {
        let (setter, redraw) = (setter.clone(), redraw.clone());
        when_settled(&page.unchecked_ref::<PageWithWorkshop>().workshop(), move |outcome| {
            let outcome = outcome.map(Workshop::from).map_err(Failure::from);
            if let Ok(workshop) = &outcome {
                workshop.set_onchange(
                    &Closure::<dyn Fn()>::new(move || redraw.force_update()).into_js_value(),
                );
            }
            setter.set(Some(outcome));
        });
    });
    let first_load = load.clone();
    use_effect_with((), move |()| first_load.emit(()));
    ((*loaded).clone(), load)
}
