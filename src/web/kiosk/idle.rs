//! Noticing that the visitor has gone.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Interval,
};

use crate::web::prelude::*;

/// WCAG asks for 20 seconds in which to answer a warning.
const COUNTDOWN_SECONDS: u32 = 20;
const SIGNS_OF_LIFE: [&str; 5] = ["pointerdown", "click", "keydown", "input", "wheel"];

#[derive(PartialEq, Properties)]
pub struct IdleProps {
    pub on_gone: Callback<()>,
}

/// After the curator's idle time, counts down and then gives up on the visitor.
#[component]
pub fn Idle(IdleProps { on_gone }: &IdleProps) -> Html {
    let patience = use_app().site.kiosk.idle_seconds;
    let left = use_state_eq(|| None);
    let (silence, set_left, on_gone) = (use_mut_ref(|| 0_u32), left.setter(), on_gone.clone());
    use_effect_with((), move |()| {
        let listen = |kind| {
            let silence = silence.clone();
            let options = EventListenerOptions::run_in_capture_phase();
            EventListener::new_with_options(&gloo::utils::document(), kind, options, move |_| {
                *silence.borrow_mut() = 0
            })
        };
        let listeners = SIGNS_OF_LIFE.map(listen);
        let clock = Interval::new(1000, move || {
            *silence.borrow_mut() += 1;
            let overdue = silence.borrow().checked_sub(patience.max(2));
            match overdue {
                Some(COUNTDOWN_SECONDS..) => on_gone.emit(()),
                _ => set_left.set(overdue.map(|overdue| COUNTDOWN_SECONDS - overdue)),
            }
        });
        move || drop((listeners, clock))
    });
    let Some(seconds) = *left else { return Html::default() };
    html! {
        <div class="countdown" role="alertdialog" aria-labelledby="still-there" onclick={move |_| left.set(None)}>
            <div class="card stack">
                <h2 id="still-there"><span role="alert">{word("kiosk.still_there")}</span></h2>
                <p role="timer">{counted("kiosk.countdown", seconds as usize)}</p>
                <button class="primary">{word("kiosk.go_on")}</button>
            </div>
        </div>
    }
}
