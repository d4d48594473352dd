//! The panel in which a view explains its method, on the numbers now on screen.

use crate::web::prelude::*;

/// The properties of [`HowItWorks`].
#[derive(PartialEq, Properties)]
pub struct HowItWorksProps {
    /// The parameter of the route that keeps it open. A view's second panel needs another.
    #[prop_or("how")]
    pub name: &'static str,
    /// Its heading, where a view has more than one panel.
    #[prop_or_else(|| word("how.title"))]
    pub title: AttrValue,
    /// [`Choice`](super::Choice)s and [`Slider`](super::Slider)s.
    #[prop_or_default]
    pub controls: Html,
    /// Its [`Step`]s.
    pub children: Html,
}

/// Closed, it draws nothing of its content, so that content asks nothing.
#[component]
pub fn HowItWorks(HowItWorksProps { name, title, controls, children }: &HowItWorksProps) -> Html {
    let app = use_app();
    let open = app.route.text(name) == "open";
    let toggled = app.route.toggled(name, "open");
    html! {
        <section class="how">
            <h2>
                <button aria-expanded={open.to_string()} onclick={move |_| app.adjust(&toggled)}>{title}</button>
            </h2>
            if open {
                <div class="controls">{controls}</div>
                <ol class="steps">{children}</ol>
            }
        </section>
    }
}

/// The properties of a [`Step`].
#[derive(PartialEq, Properties)]
pub struct StepProps {
    /// What is done.
    pub title: AttrValue,
    /// How, in a sentence or two.
    pub text: AttrValue,
    /// Its formula or its numbers.
    #[prop_or_default]
    pub children: Html,
}

/// One numbered step of a method.
#[component]
pub fn Step(StepProps { title, text, children }: &StepProps) -> Html {
    html! { <li><h3>{title}</h3><p>{text}</p>{children.clone()}</li> }
}
