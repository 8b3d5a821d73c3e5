//! The `sandtable` command.

// Loading is mostly small allocations, which this halves the cost of.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    sandtable::unstable::main()
}
