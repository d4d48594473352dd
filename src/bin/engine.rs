//! The engine that answers every request.

fn main() {
    erstwhile::web::worker::serve(erstwhile::archive::Archive::ask);
}
