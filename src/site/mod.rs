//! How do a pack and the app become a folder, a zip or one file?

#[cfg(test)]
mod declarations;
mod folder;

pub use folder::Folder;
