//! The engine that answers every request.

use erstwhile::workers::engine;

fn main() {
    engine::serve(engine::any);
}
