//! The card that a tap on a chart opens.

use web_sys::HtmlElement;

use crate::web::prelude::*;

/// The properties of an [`Opened`].
#[derive(PartialEq, Properties)]
pub struct OpenedProps {
    /// The parameter of the route that holds it open.
    pub name: &'static str,
    /// What it is about.
    pub title: AttrValue,
    /// A line above the title.
    pub eyebrow: AttrValue,
    /// Its content.
    pub children: Html,
}

/// It takes the focus, which brings it on screen and has it read out.
#[component]
pub fn Opened(OpenedProps { name, title, eyebrow, children }: &OpenedProps) -> Html {
    let (route, heading) = (use_app().route, use_node_ref());
    let element = heading.clone();
    use_effect_with(title.clone(), move |_| {
        let _ = element.cast::<HtmlElement>().map(|heading| heading.focus());
    });
    html! {
        <div class="card stack why opened">
            <header>
                <p class="eyebrow">{eyebrow}</p>
                <h3 ref={heading} tabindex="-1">{title}</h3>
                <a class="button quiet" href={route.without(name).href()}>{word("senses.close")}</a>
            </header>
            {children.clone()}
        </div>
    }
}
