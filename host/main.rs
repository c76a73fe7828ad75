fn main() -> std::process::ExitCode {
    houserules_app::run()
}
