# Shared by the scripts, which source it from the project's top folder.

# What the scripts install for themselves.
TOOLS=${GRAVITY_MAZE_TOOLS:-$PWD/target/tools}

apt_install() {
  local sudo=sudo
  [ "$(id -u)" != 0 ] || sudo=
  $sudo apt-get update -qq
  DEBIAN_FRONTEND=noninteractive $sudo apt-get install -y -qq --no-install-recommends "$@"
}

# Installs one conda-forge package in a folder of its own, and prints the folder.
conda_package() {
  local folder=$TOOLS/${1//=/-}
  [ -d "$folder/conda-meta" ] || micromamba create -y -q -p "$folder" -c conda-forge "$@" >&2
  echo "$folder"
}

rust_version() {
  rustc --version | cut -d' ' -f2
}

# Runs a cargo command for another system: cargo_for TARGET COMMAND [ARGS...]
# Where rustup cannot fetch that system's standard library, it is built from conda-forge's source.
cargo_for() {
  local target=$1 command=$2 source
  shift 2
  if [ -d "$(rustc --print target-libdir --target "$target")" ] || timeout 120 rustup target add "$target" 2>/dev/null; then
    cargo "$command" --locked --target "$target" "$@"
  else
    source=$(conda_package "rust-src=$(rust_version)" --no-deps)
    RUSTC_BOOTSTRAP=1 __CARGO_TESTS_ONLY_SRC_ROOT=$source/lib/rustlib/src/rust/library \
      cargo "$command" --locked -Zbuild-std=std,panic_abort --target "$target" "$@"
  fi
}
