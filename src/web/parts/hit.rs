//! One document that a search found.

use super::{Picture, date_as_written, marked, picture::thumbnail, title_or_untitled};
use crate::{dating::Estimate, search::Hit, time::Interval, web::prelude::*};

/// The hits of the search at `search`, each leading to the reader with the same words marked.
pub fn hit_list(hits: &[Hit], search: &Route) -> Html {
    let item = |hit: &Hit| {
        let reader = Route::read(&hit.id).with("passage", hit.passage);
        let reader = ["q", "literal", "without"]
            .iter()
            .fold(reader, |to, name| to.with_all(name, &search.all(name)));
        html! {
            <li class="hit">
                <p class="hit-date">
                    {hit.estimate.map_or_else(|| date_as_written(hit.date, hit.date_written.as_deref()), estimated)}
                    if let Some(version) = &hit.version {
                        if let Some(last) = version.valid_to { <small>{sentence("search.time.valid_to", &[("time", &date(last))])}</small> }
                        if version.others > 0 { <small>{counted("search.time.versions", version.others as usize)}</small> }
                    }
                </p>
                <div>
                    <h3><a href={reader.href()}>{title_or_untitled(&hit.title)}</a></h3>
                    if let Some(author) = &hit.author { <small>{author}</small> }
                    <p class="prose">{marked(&hit.excerpt)}</p>
                </div>
                if let Some(image) = &hit.image { <Picture source={thumbnail(image)} /> }
            </li>
        }
    };
    html! { <ol class="hits">{for hits.iter().map(item)}</ol> }
}

/// When an undated document was probably written, in words that show it to be an estimate.
pub fn estimated(Estimate { range: [first, last], .. }: Estimate) -> AttrValue {
    sentence("search.time.estimate", &[("time", &date(Interval::years(first, last)))])
}
