# What the scripts of this folder share. Reading it moves to the checkout's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export CHECKOUT=$PWD

# Exported, so that the README's commands get these settings too.
cargo() { command cargo --config "$CHECKOUT/.ci/cargo.toml" "$@"; }
export -f cargo

# Lets cargo build for a target, whose standard library is fetched if it is missing.
use_target() {
  has_library() { [ -d "$(rustc --print target-libdir --target "$1")" ]; }
  if has_library "$1"; then return; fi
  if ! command -v micromamba >/dev/null; then
    rustup target add "$1"
    return
  fi
  # A standard library fits only the compiler that built it, so both come from conda-forge.
  local toolchain=$CHECKOUT/target/conda-rust host
  host=$(rustc --print host-tuple)
  [ -x "$toolchain/bin/cargo" ] || micromamba create --quiet --yes --no-deps --prefix "$toolchain" \
    --channel conda-forge {rust,rust-src,"rust-std-$host",rust-std-wasm32-unknown-unknown}=1.96.0
  PATH="$toolchain/bin:$PATH"
  # For the other targets it has only the source.
  has_library "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}

# Calls the script's `build` and then its `check`, or only the one that the arguments name.
run_parts() {
  (($#)) || set -- build check
  for part; do ("$part"); done
}
