//! The builder of "Your archive".

fn main() {
    erstwhile::web::builder::serve();
}
