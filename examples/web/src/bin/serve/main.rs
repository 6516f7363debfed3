//! Builds the page and serves it: `cargo run --manifest-path examples/web/Cargo.toml`.

mod build;

use std::error::Error;
use std::fs;
use std::io;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use tiny_http::{Request, Server};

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

/// The type and the content of a file of the page.
fn file(url: &str) -> Option<(&'static str, Vec<u8>)> {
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
    Some((kind, fs::read(Path::new(PACKAGE).join("static").join(path)).ok()?))
}

/// When several connections open at once, tiny_http may leave one waiting until another closes.
/// Its own responses cannot ask the browser to close, so this one is written out.
fn respond(request: Request) -> io::Result<()> {
    let found = file(request.url());
    let status = if found.is_some() { "200 OK" } else { "404 Not Found" };
    let (kind, body) = found.unwrap_or(("text/plain", Vec::new()));
    let (mut out, length) = (request.into_writer(), body.len());
    write!(out, "HTTP/1.1 {status}\r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n")?;
    write!(out, "Connection: close\r\n\r\n")?;
    out.write_all(&body)?;
    out.flush()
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
        // A browser that has gone away is no reason to stop.
        let _ = respond(request);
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
