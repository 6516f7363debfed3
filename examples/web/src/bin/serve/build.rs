//! Compiles the games to WebAssembly, and writes them and their bindings to `static/pkg`.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}

fn has_target() -> bool {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// A toolchain that has the target, or `None` if the usual one does. It installs one if it must.
fn toolchain(package: &Path) -> Result<Option<PathBuf>> {
    let own = package.join("target/toolchain");
    if let Some(given) = env::var_os("WASM_TOOLCHAIN") {
        return Ok(Some(given.into()));
    } else if has_target() {
        return Ok(None);
    } else if own.join("lib/rustlib").join(TARGET).is_dir() {
        return Ok(Some(own));
    }
    eprintln!("Installing Rust's {TARGET} target.");
    if succeeds(Command::new("rustup").args(["target", "add", TARGET])) {
        return Ok(None);
    }
    eprintln!("rustup could not, so trying conda-forge.");
    let packages = ["rust=1.85", &format!("rust-std-{TARGET}")];
    let mut install = Command::new("micromamba");
    if succeeds(install.args(["create", "-qy", "-c", "conda-forge", "-p"]).arg(&own).args(packages))
    {
        return Ok(Some(own));
    }
    Err(format!(
        "install Rust's {TARGET} target, or name a toolchain that has it in WASM_TOOLCHAIN"
    )
    .into())
}

pub fn build(package: &Path) -> Result {
    let mut cargo = Command::new(env!("CARGO"));
    if let Some(bin) = toolchain(package)?.map(|toolchain| toolchain.join("bin")) {
        cargo = Command::new(bin.join("cargo"));
        // The outer cargo's library path would make this compiler load the other one's parts.
        cargo.env("RUSTC", bin.join("rustc")).env_remove("LD_LIBRARY_PATH");
    }
    let out = package.join("target/page");
    cargo.current_dir(package).args(["build", "--lib", "--release", "--target", TARGET]);
    // The package's `rust-version` is what this program needs. The library builds with less.
    cargo.arg("--ignore-rust-version");
    if !succeeds(cargo.arg("--target-dir").arg(&out)) {
        return Err("the games did not compile to WebAssembly".into());
    }
    Ok(Bindgen::new()
        .input_path(out.join(TARGET).join("release/tally_games_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(package.join("static/pkg"))?)
}
