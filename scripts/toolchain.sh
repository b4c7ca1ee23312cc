# shellcheck shell=sh
# For other scripts to source. After `use_toolchain_for TARGET`, `cargo --target TARGET` works.

has_target() {
    [ -d "$("$1" --print target-libdir --target "$2" 2> /dev/null)" ]
}

# Takes the usual toolchain if it has the target or rustup can add it, and else one from conda-forge.
use_toolchain_for() {
    if has_target rustc "$1" || rustup target add "$1" 2> /dev/null; then
        return
    fi
    toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/carom/rust
    if [ ! -x "$toolchain/bin/cargo" ]; then
        if ! command -v micromamba > /dev/null; then
            echo "Rust has no target $1 here. Install rustup or micromamba, and try again." >&2
            return 1
        fi
        echo "Installing Rust from conda-forge into $toolchain" >&2
        micromamba create --quiet --yes --prefix "$toolchain" --override-channels --channel conda-forge \
            rust=1.96 rust-src=1.96 rust-std-wasm32-unknown-unknown=1.96 rust-std-aarch64-apple-darwin=1.96 >&2
    fi
    export PATH="$toolchain/bin:$PATH"
    # conda-forge has no standard library for some targets, such as Windows, so Cargo builds it.
    has_target rustc "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_abort
}
