//! The compiled programs of the app.

use std::borrow::Cow;

use super::lean::lean;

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

    /// The name and bytes of the file that does the work of a program's file. A site in one file
    /// has no use for the light programs of a first search.
    pub(super) fn serving(&self, name: &str, is_one_file: bool) -> (&str, &[u8]) {
        let whole = name.replace("search.", "engine.").replace("first_app.", "app.");
        let wanted = if is_one_file { &whole } else { name };
        let found = self.0.iter().find(|file| file.0 == wanted);
        found.map_or(("", &[]), |(name, bytes)| (name, bytes))
    }
}
