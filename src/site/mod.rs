//! How do a pack and the app become a folder, a zip or one file?
//!
//! A [`Site`] takes the pieces of a build, adds the app, and puts each file into a [`Store`].
//!
//! Invariant: a file in a subfolder is named after its content, and `erstwhile.json` leads to all
//! of them. So a host may cache them for ever, and a visitor never sees two builds at once.

mod bundles;
#[cfg(test)]
mod declarations;
mod destination;
mod disk;
mod folder;
mod lean;
mod ledger;
mod opened;
mod pages;
mod presentation;
mod programs;
mod septets;
#[cfg(test)]
mod tests;
mod words;
mod writer;

pub use bundles::{Files, Memory, single_file, zip};
pub use destination::Destination;
pub use opened::Opened;
pub use presentation::{Kiosk, Presentation};
pub use programs::Programs;
pub use words::Words;
pub use writer::{Form, Site, Size, Store};
