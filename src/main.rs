fn main() -> std::process::ExitCode {
    sprout_garden::cli::main()
}
