//! The command line.

/// A build reads its tables at random, which the huge pages of this allocator make far quicker.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // What one step of a build frees must go back soon, or the next adds to its peak.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 150);
    erstwhile::cli::run()
}
