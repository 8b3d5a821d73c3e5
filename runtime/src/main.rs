//! The `sandtable` command.

use platform::work::STACK_BYTES;
use sandtable::cli;

// Loading is mostly small allocations, which this halves the cost of.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // The first thread's stack is whatever the system gives, which on Windows is 1 MB.
    match std::thread::Builder::new().stack_size(STACK_BYTES).spawn(cli::main) {
        Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
        Err(_) => cli::main(),
    }
}
