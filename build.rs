//! Links the functions that a launch runs side by side, so that far less of the program is ever
//! mapped into memory. docs/releasing.md has the figures.

fn main() {
    let var = |name| std::env::var(name).unwrap_or_default();
    // A linker of the user's own choice, such as mold, may not read linker scripts.
    let has_own_linker = var("CARGO_ENCODED_RUSTFLAGS").contains("link-arg");
    if var("CARGO_CFG_TARGET_OS") == "linux" && var("PROFILE") == "release" && !has_own_linker {
        println!("cargo::rustc-link-arg-bins=-T{}/hot-code.ld", var("CARGO_MANIFEST_DIR"));
    }
    println!("cargo::rerun-if-changed=hot-code.ld");
}
