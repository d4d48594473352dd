//! As much of the engine as a first search needs.

use erstwhile::workers::engine;

fn main() {
    engine::serve(engine::first);
}
