//! "Keep offline". `static/offline.js` does the keeping.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::{page::when_settled, prelude::*};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    type OfflineCopy;
    #[wasm_bindgen(method)]
    fn state(this: &OfflineCopy) -> Promise;
    #[wasm_bindgen(method)]
    fn keep(this: &OfflineCopy, on_progress: &JsValue) -> Promise;
    #[wasm_bindgen(method)]
    fn forget(this: &OfflineCopy) -> Promise;
}

/// A button that fetches the whole archive, where a site can be kept.
#[component]
pub fn KeepOffline() -> Html {
    let page = use_app().page;
    let copy = use_state(|| None::<OfflineCopy>);
    // "none", "earlier", "current", "keeping" or "failed".
    let state = use_state(String::new);
    let progress = use_state_eq(|| (0, 0));
    let (set_copy, set_state) = (copy.setter(), state.setter());
    use_effect_with(page.edition(), move |_| {
        when_settled(&page.offline(), move |found| {
            let found = found.ok().filter(JsValue::is_object).map(OfflineCopy::from);
            if let Some(copy) = &found {
                when_settled(&copy.state(), move |state| {
                    set_state
                        .set(state.ok().and_then(|state| state.as_string()).unwrap_or_default())
                });
            }
            set_copy.set(found);
        });
    });
    let Some(copy) = (*copy).clone().filter(|_| !state.is_empty()) else { return Html::default() };
    let (set_state, set_progress, is_kept) =
        (state.setter(), progress.setter(), *state == "current");
    let is_keeping = *state == "keeping";
    let onclick = move |_| {
        let (set_state, set_progress) = (set_state.clone(), set_progress.clone());
        if is_kept {
            when_settled(&copy.forget(), move |_| set_state.set("none".into()));
        } else if !is_keeping {
            set_state.set("keeping".into());
            let tenths = |bytes: f64| (bytes / 1e5).ceil() as u32;
            let report = Closure::<dyn Fn(f64, f64)>::new(move |done, total| {
                set_progress.set((tenths(done), tenths(total)))
            });
            when_settled(&copy.keep(&report.into_js_value()), move |outcome| {
                set_state.set(if outcome.is_ok() { "current" } else { "failed" }.into());
            });
        }
    };
    let (done, total) = *progress;
    let megabytes = |tenths: u32| decimal(f64::from(tenths) / 10.0, 1);
    html! {
        <div class="row">
            <span role="status">{word(&format!("offline.{}", *state))}</span>
            if is_keeping {
                <progress value={done.to_string()} max={total.max(1).to_string()} aria-label={word("offline.keeping")} />
                {sentence("offline.progress", &[("done", &megabytes(done)), ("total", &megabytes(total))])}
            }
            <button {onclick} aria-disabled={is_keeping.to_string()}>{word(if is_kept { "offline.forget" } else { "offline.keep" })}</button>
        </div>
    }
}
