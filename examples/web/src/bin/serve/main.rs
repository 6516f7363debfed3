//! Builds the page and serves it: `cargo run --manifest-path examples/web/Cargo.toml`.

mod build;

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use tiny_http::{Header, Response, ResponseBox, Server};

type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// Build both games for the browser, and serve the page to this machine.
#[derive(Parser)]
#[command(name = "serve")]
struct Flags {
    /// The port to listen on. With 0, any free one
    #[arg(long, default_value_t = 8021)]
    port: u16,
    /// Stop after building. The folder `static` then runs on any web host
    #[arg(long)]
    build_only: bool,
}

fn file(url: &str) -> Option<ResponseBox> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = if path.is_empty() { "index.html" } else { path };
    let is_plain = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
    };
    let kind = match path.rsplit_once('.').filter(|_| path.split('/').all(is_plain))?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        _ => return None,
    };
    let body = fs::read(Path::new(PACKAGE).join("static").join(path)).ok()?;
    Some(
        Response::from_data(body)
            .with_header(Header::from_bytes("Content-Type", kind).ok()?)
            .boxed(),
    )
}

fn run(Flags { port, build_only }: Flags) -> Result {
    build::build(Path::new(PACKAGE))?;
    if build_only {
        return Ok(());
    }
    let server = Server::http(("127.0.0.1", port)).map_err(|why| {
        format!("cannot listen on port {port}: {why}; choose another with --port")
    })?;
    println!("Open http://{}/ to play. Ctrl-C stops the server.", server.server_addr());
    for request in server.incoming_requests() {
        let response = file(request.url()).unwrap_or_else(|| Response::empty(404).boxed());
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

fn main() -> ExitCode {
    run(Flags::parse()).map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
