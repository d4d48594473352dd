//! Moving the window by mouse, touch and keyboard.

use wasm_bindgen::JsCast;
use web_sys::Element;

use super::window::Window;
use crate::web::{charts::pointer, prelude::*};

/// A press that moves less than this is a tap.
const SLACK: f64 = 6.0;

/// What a button or a key does: its word, its sign, its keys, and the move.
type Step = (&'static str, &'static str, &'static [&'static str], fn(Window) -> Window);

const STEPS: [Step; 5] = [
    ("earlier", "←", &["ArrowLeft"], |window| window.panned(-0.3)),
    ("later", "→", &["ArrowRight"], |window| window.panned(0.3)),
    ("zoom_in", "+", &["+", "="], |window| window.zoomed(2.0, 0.5)),
    ("zoom_out", "−", &["-"], |window| window.zoomed(0.5, 0.5)),
    ("whole", "", &["Home", "0"], |window| window.zoomed(0.0, 0.5)),
];

/// A button for each step.
pub fn buttons(window: Window, on_move: &Callback<Window>) -> Html {
    let button = |(name, sign, _, step): Step| {
        let (label, to) = (word(&format!("timeline.{name}")), step(window));
        html! {
            <button aria-label={&label} aria-disabled={(to == window).then_some("true")} onclick={on_move.reform(move |_| to)}>
                {if sign.is_empty() { label.clone() } else { sign.into() }}
            </button>
        }
    };
    html! { <div class="row zoom">{for STEPS.map(button)}</div> }
}

/// The properties of a [`Surface`].
#[derive(PartialEq, Properties)]
pub struct SurfaceProps {
    pub window: Window,
    /// How wide the window is drawn.
    pub width: f64,
    pub on_move: Callback<Window>,
    pub children: Html,
}

/// The pointers that are down, each with where it was last, and whether they have begun to drag.
#[derive(Default)]
struct Grip {
    pointers: Vec<(i32, f64, f64)>,
    is_dragging: bool,
}

impl Grip {
    /// The `x` between the pointers, and their distance.
    fn hold(&self) -> (f64, f64) {
        let (one, other) = (self.pointers[0], self.pointers[self.pointers.len() - 1]);
        (one.1.midpoint(other.1), (one.1 - other.1).hypot(one.2 - other.2).max(20.0))
    }

    /// Follows a pointer, and gives the window that then lies under the fingers.
    fn follow(&mut self, event: &PointerEvent, window: Window, width: f64) -> Option<Window> {
        let (id, (x, y)) = (event.pointer_id(), pointer(event)?);
        if event.type_() != "pointermove" || event.buttons() == 0 {
            self.pointers.retain(|known| {
                known.0 != id && !(event.is_primary() && event.type_() == "pointerdown")
            });
            self.is_dragging &= !self.pointers.is_empty();
            self.pointers.extend(
                (event.type_() == "pointerdown" && event.button() == 0).then_some((id, x, y)),
            );
            return None;
        }
        let at = self.pointers.iter().position(|known| known.0 == id)?;
        self.is_dragging |= self.pointers.len() > 1 || (x - self.pointers[at].1).abs() > SLACK;
        self.is_dragging.then(|| {
            let before = self.hold();
            self.pointers[at] = (id, x, y);
            let now = self.hold();
            window.zoomed(now.1 / before.1, before.0 / width).panned((before.0 - now.0) / width)
        })
    }
}

/// A part of a chart that a drag pans, that a pinch or the wheel zooms, and that takes keys.
#[component]
pub fn Surface(SurfaceProps { window, width, on_move, children }: &SurfaceProps) -> Html {
    let (window, width) = (*window, *width);
    let (surface, grip) = (use_node_ref(), use_mut_ref(Grip::default));
    let (element, moved) = (surface.clone(), on_move.clone());
    let follow = Callback::from(move |event: PointerEvent| {
        let to = grip.borrow_mut().follow(&event, window, width);
        if let Some(to) = to {
            // Only a drag is captured, so that a tap still reaches its link.
            let _ = element
                .cast::<Element>()
                .map(|surface| surface.set_pointer_capture(event.pointer_id()));
            moved.emit(to);
        }
    });
    // Where the window can move no further, the wheel and the keys are left to the page.
    let moved = on_move.clone();
    let take = Callback::from(move |(event, to): (Event, Window)| {
        if to != window {
            event.prevent_default();
            moved.emit(to);
        }
    });
    let onwheel = take.reform(move |event: WheelEvent| {
        let at = pointer(&event).map_or(0.5, |(x, _)| x / width);
        // A pinch on a touchpad comes as a slow wheel with the control key.
        let turn = event.delta_y() * if event.ctrl_key() { 0.012 } else { 0.003 };
        let to = window.zoomed((-turn.clamp(-0.5, 0.5)).exp(), at).panned(event.delta_x() / width);
        (event.unchecked_into(), to)
    });
    let onkeydown = take.reform(move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
        let step = STEPS.iter().find(|step| is_plain && step.2.contains(&event.key().as_str()));
        (event.unchecked_into(), step.map_or(window, |step| step.3(window)))
    });
    html! {
        <g class="surface" ref={surface} tabindex="0" role="group" aria-label={word("timeline.keys")} {onwheel} {onkeydown}
            onpointerdown={&follow} onpointermove={&follow} onpointerup={&follow} onpointercancel={&follow}
            ondragstart={|event: DragEvent| event.prevent_default()}>
            {children.clone()}
        </g>
    }
}
