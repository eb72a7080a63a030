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

# An 80×24 terminal, on a tmux server of this script's own.
terminal() {
  tmux -u -L "gravity-maze-$$" "$@"
}

open_terminal() {
  command -v tmux >/dev/null || apt_install tmux
  terminal kill-session -t game 2>/dev/null || true
  terminal -f /dev/null start-server \; set -g exit-empty off \; set -g status off \; new-session -d -s game -x 80 -y 24 "$1"
}

close_terminal() {
  terminal kill-server 2>/dev/null || true
}

press() {
  local key
  for key; do
    terminal send-keys -t game "$key"
    sleep 0.2
  done
}

# Waits for words to appear, and ends the script if they do not.
see() {
  for _ in $(seq 300); do
    if terminal capture-pane -p -t game | grep -qF -- "$1"; then return; fi
    sleep 0.1
  done
  terminal capture-pane -p -t game
  echo "Waited in vain for: $1" >&2
  exit 1
}

# Presses a key again and again until words appear.
press_until() {
  for _ in $(seq 100); do
    if terminal capture-pane -p -t game | grep -qF -- "$2"; then return; fi
    press "$1"
  done
  see "$2"
}

# Opens a puzzle, makes a turn and takes it back. `play ARGUMENTS` must start the program.
play_puzzle() {
  play "play puzzles/01"
  see "TURNS 0" && press Right
  see "TURNS 1" && press u
  see "TURNS 0"
}

# Takes each side game from its first screen to its end. `play ARGUMENTS` must start the program.
play_side_games() {
  local game
  for game in laboratory twelve hyeseo; do
    play "$game"
    see "? help" && press_until 0 "THE END"
  done
}
