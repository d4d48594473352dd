//! The archive's own text.

use crate::{text::Part, web::prelude::*};

/// Text with its matches marked.
pub fn marked(parts: &[Part]) -> Html {
    let part = |part: &Part| {
        if part.mark {
            html! { <mark>{&part.text}</mark> }
        } else {
            Html::from(&part.text)
        }
    };
    parts.iter().map(part).collect()
}
