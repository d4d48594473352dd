//! What a curator says about their site.

use serde::{Deserialize, Serialize};

use super::Words;

/// How a site presents itself. All of it is published.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Presentation {
    /// The archive's name.
    pub title: String,
    /// A sentence or two for the home page.
    pub description: String,
    /// The path of the logo in the site, as [`Site::add_file`](super::Site::add_file) gave it.
    pub logo: Option<String>,
    /// The accent colour, as CSS writes it.
    pub accent: Option<String>,
    /// The language of the archive's texts, such as `en`.
    pub language: String,
    /// Queries that the home page offers before those drawn from the archive.
    pub examples: Vec<String>,
    /// Whether the site has the view "Your archive", and the builder that it needs.
    pub builder: bool,
    /// How the site behaves as a kiosk.
    pub kiosk: Kiosk,
    /// The interface's own words. They are published as a file of their own.
    #[serde(skip)]
    pub words: Words,
}

/// How a site behaves as a kiosk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kiosk {
    /// Whether it is a kiosk without `?kiosk` in its address.
    pub enabled: bool,
    /// How long it waits for a touch before it counts down to starting over.
    pub idle_seconds: u32,
    /// The terms whose stories the attract screen plays. With none, the archive chooses.
    pub stories: Vec<String>,
    /// Terms whose stories are neither played nor offered on the home page.
    pub hide: Vec<String>,
}

impl Default for Presentation {
    fn default() -> Presentation {
        Presentation {
            title: "Erstwhile".into(),
            description: String::new(),
            logo: None,
            accent: None,
            language: "en".into(),
            examples: Vec::new(),
            builder: false,
            kiosk: Kiosk::default(),
            words: Words::default(),
        }
    }
}

impl Default for Kiosk {
    fn default() -> Kiosk {
        Kiosk { enabled: false, idle_seconds: 90, stories: Vec::new(), hide: Vec::new() }
    }
}
