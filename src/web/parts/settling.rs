//! State that changes with every frame of a drag, and is worth a link once it rests.

use gloo::timers::callback::Timeout;

use crate::web::prelude::*;

/// A value is at rest after so many milliseconds.
const REST: u32 = 250;

/// The value on show and its setter. A new value draws only this component again. Once it is at
/// rest, `write` puts it into the address, from which the caller reads `at_rest`.
#[hook]
pub fn use_settling<T>(at_rest: T, write: fn(&Route, T) -> Route) -> (T, Callback<T>)
where
    T: Copy + PartialEq + 'static,
{
    let (app, moving) = (use_app(), use_state(|| None));
    let setter = moving.setter();
    use_effect_with((*moving, app), move |(moving, app)| {
        let app = app.clone();
        let timer = moving.map(|value| {
            Timeout::new(REST, move || {
                // The visitor may have left for an address that the app has not heard of yet.
                if Route::parse(&app.page.address()) == app.route {
                    app.adjust(&write(&app.route, value));
                }
                setter.set(None);
            })
        });
        move || drop(timer)
    });
    (moving.unwrap_or(at_rest), Callback::from(move |value| moving.set(Some(value))))
}
