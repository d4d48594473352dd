//! The compiled programs of the app.

use std::borrow::Cow;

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
        Programs(files.iter().map(|(name, bytes)| (name.to_string(), Cow::from(*bytes))).collect())
    }
}
