//! The `demoboard` program.

fn main() -> std::process::ExitCode {
    demoboard::run()
}
