//! Compiles the games to WebAssembly, and writes them and their bindings to `static/pkg`.

use std::env;
use std::path::Path;
use std::process::Command;

use wasm_bindgen_cli_support::Bindgen;

use crate::Result;

const TARGET: &str = "wasm32-unknown-unknown";

pub fn build(package: &Path) -> Result {
    let target_dir = package.join("target/page");
    let mut cargo = cargo_with_target(package)?;
    cargo.current_dir(package);
    cargo.args(["build", "--lib", "--release", "--target", TARGET]);
    cargo.arg("--target-dir").arg(&target_dir);
    // The package's `rust-version` is what this program needs. The library builds with less.
    cargo.arg("--ignore-rust-version");
    if !succeeds(&mut cargo) {
        return Err("the games did not compile to WebAssembly".into());
    }
    Bindgen::new()
        .input_path(target_dir.join(TARGET).join("release/tally_games_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(package.join("static/pkg"))?;
    Ok(())
}

/// The cargo of a toolchain that has the target. It installs one if it must.
fn cargo_with_target(package: &Path) -> Result<Command> {
    let usual_cargo = Command::new(env!("CARGO"));
    let own_toolchain = package.join("target/toolchain");
    if let Some(given) = env::var_os("WASM_TOOLCHAIN") {
        return Ok(cargo_of(Path::new(&given)));
    }
    if usual_toolchain_has_target() {
        return Ok(usual_cargo);
    }
    if own_toolchain.join("lib/rustlib").join(TARGET).is_dir() {
        return Ok(cargo_of(&own_toolchain));
    }

    eprintln!("Installing Rust's {TARGET} target.");
    if succeeds(Command::new("rustup").args(["target", "add", TARGET])) {
        return Ok(usual_cargo);
    }
    eprintln!("rustup could not, so trying conda-forge.");
    let mut micromamba = Command::new("micromamba");
    micromamba.args(["create", "-qy", "-c", "conda-forge", "-p"]).arg(&own_toolchain);
    micromamba.arg("rust=1.85").arg(format!("rust-std-{TARGET}"));
    if succeeds(&mut micromamba) {
        return Ok(cargo_of(&own_toolchain));
    }
    let advice = format!(
        "install Rust's {TARGET} target, or name a toolchain that has it in WASM_TOOLCHAIN"
    );
    Err(advice.into())
}

fn cargo_of(toolchain: &Path) -> Command {
    let mut cargo = Command::new(toolchain.join("bin/cargo"));
    cargo.env("RUSTC", toolchain.join("bin/rustc"));
    // The outer cargo's library path would make this compiler load the other one's parts.
    cargo.env_remove("LD_LIBRARY_PATH");
    cargo
}

fn usual_toolchain_has_target() -> bool {
    let mut rustc = Command::new("rustc");
    rustc.args(["--print", "target-libdir", "--target", TARGET]);
    let Ok(output) = rustc.output() else { return false };
    Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir()
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}
