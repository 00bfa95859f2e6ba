//! The `dagsmith` command.

fn main() -> std::process::ExitCode {
    dagsmith::cli::main(dagsmith::BUILT_IN)
}
