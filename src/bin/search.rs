//! As much of the engine as a first search needs.

use erstwhile::{archive::Archive, web::worker};

fn main() {
    worker::serve(Archive::ask_search, worker::as_object);
}
