//! As much of the engine as a first search needs.

fn main() {
    erstwhile::web::worker::serve(erstwhile::archive::Archive::ask_search);
}
