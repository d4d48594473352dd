//! The builder of "Your archive".

fn main() {
    erstwhile::workers::builder::serve();
}
