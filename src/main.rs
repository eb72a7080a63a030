fn main() -> std::process::ExitCode {
    gravity_maze::main()
}
