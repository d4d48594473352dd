//! The command line.

/// A build reads its tables at random, which the huge pages of this allocator make far quicker.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    erstwhile::cli::run()
}
