//! The compiled programs of the app.

use std::borrow::Cow;

use super::{Presentation, lean::lean};
use crate::text::Language;

/// The script and the wasm of each of the browser's programs, by names such as `search.wasm`.
#[derive(Clone, Debug, Default)]
pub struct Programs(pub Vec<(String, Cow<'static, [u8]>)>);

impl Programs {
    /// The programs that this binary was built with. Without the feature `app` there are none.
    pub fn carried() -> Programs {
        #[cfg(feature = "app")]
        let files: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/programs.rs"));
        #[cfg(not(feature = "app"))]
        let files: &[(&str, &[u8])] = &[];
        let file = |&(name, bytes): &(&str, &'static [u8])| match str::from_utf8(bytes) {
            Ok(script) if name.ends_with(".js") => (name.into(), lean(script).into_bytes().into()),
            _ => (name.into(), bytes.into()),
        };
        Programs(files.iter().map(file).collect())
    }

    /// Whether a file is of a program that only does part of another's work, to load sooner.
    pub(super) fn is_light(name: &str) -> bool {
        matches!(name.split('.').next(), Some("first_app" | "english_search" | "search"))
    }

    /// The files that a site has a use for. Its host takes the lightest program that is there.
    pub(super) fn wanted(&self, site: &Presentation) -> impl Iterator<Item = (&str, &[u8])> {
        let has_english = self.0.iter().any(|file| file.0.starts_with("english_search."));
        let is_english = site.language == Language::English.code() && has_english;
        let is_wanted = move |name: &str| match name.split('.').next() {
            Some("builder") => site.builder,
            Some("english_search") => is_english,
            // The builder hands its site's programs on to archives in any language.
            Some("search") => !is_english || site.builder,
            _ => true,
        };
        self.0.iter().map(|(name, bytes)| (&**name, &**bytes)).filter(move |file| is_wanted(file.0))
    }
}
