//! The engine that answers every request.

use erstwhile::{archive::Archive, web::worker};

fn main() {
    worker::serve(Archive::ask, worker::as_json);
}
