//! The `carom` program. All of it lives in the library.

fn main() -> std::process::ExitCode {
    carom::internals::main()
}
