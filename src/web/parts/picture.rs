//! Images of the archive.

use crate::web::{page::when_settled, prelude::*};

/// The properties of a [`Picture`].
#[derive(PartialEq, Properties)]
pub struct PictureProps {
    /// A path in the site, or an address on the web.
    pub source: AttrValue,
    /// What it shows. Left empty, it counts as decoration.
    #[prop_or_default]
    pub alt: AttrValue,
}

/// An image, from whichever form the site has. One that cannot be had leaves no gap.
#[component]
pub fn Picture(PictureProps { source, alt }: &PictureProps) -> Html {
    let page = use_app().page;
    let address = use_state(|| None::<(AttrValue, String)>);
    let setter = address.setter();
    use_effect_with(source.clone(), move |source| {
        let source = source.clone();
        if is_web_address(&source) {
            setter.set(Some((source.clone(), source.to_string())));
        } else if source.starts_with("images/") {
            when_settled(&page.url(&source), move |url| {
                setter.set(url.ok().and_then(|url| Some((source, url.as_string()?))));
            });
        }
    });
    let Some((_, src)) = (*address).clone().filter(|(of, _)| of == source) else {
        return Html::default();
    };
    html! { <img {src} {alt} loading="lazy" referrerpolicy="no-referrer" onerror={move |_| address.set(None)} /> }
}

/// The small form of a document's image. A bundled one has the path of that with one more hash.
pub fn thumbnail(image: &str) -> String {
    match image.rsplit_once('-').filter(|_| !is_web_address(image)) {
        Some((small, _)) => format!("{small}.jpg"),
        None => image.into(),
    }
}

/// Whether an address from metadata may be followed.
pub fn is_web_address(address: &str) -> bool {
    let scheme = address.split_once("://").map_or("", |(scheme, _)| scheme);
    scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https")
}
