//! Builds the page and serves it: `cargo run --manifest-path examples/web/Cargo.toml`.

mod build;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{fs, io};

use clap::Parser;
use tiny_http::{Request, Server};

type Result<T = ()> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const PACKAGE: &str = env!("CARGO_MANIFEST_DIR");

/// Build the games for the browser, and serve the page to this machine.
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

/// One of the page's files.
struct File {
    media_type: &'static str,
    content: Vec<u8>,
}

/// Whether a part of a path names a file or folder, and so cannot lead out of the page's folder.
fn is_plain_name(part: &str) -> bool {
    part.starts_with(|c: char| c.is_ascii_alphanumeric())
        && part.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
}

fn find_file(url: &str) -> Option<File> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = if path.is_empty() { "index.html" } else { path };
    if !path.split('/').all(is_plain_name) {
        return None;
    }
    let (_, extension) = path.rsplit_once('.')?;
    let media_type = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css",
        "js" => "text/javascript",
        "svg" => "image/svg+xml",
        "wasm" => "application/wasm",
        _ => return None,
    };
    let content = fs::read(Path::new(PACKAGE).join("static").join(path)).ok()?;
    Some(File { media_type, content })
}

/// When several connections open at once, tiny_http may leave one waiting until another closes.
/// Its own responses cannot ask the browser to close, so this one is written out.
fn respond(request: Request) -> io::Result<()> {
    let (status, file) = match find_file(request.url()) {
        Some(file) => ("200 OK", file),
        None => ("404 Not Found", File { media_type: "text/plain", content: Vec::new() }),
    };
    let mut out = request.into_writer();
    write!(out, "HTTP/1.1 {status}\r\n")?;
    write!(out, "Content-Type: {}\r\n", file.media_type)?;
    write!(out, "Content-Length: {}\r\n", file.content.len())?;
    write!(out, "Connection: close\r\n\r\n")?;
    out.write_all(&file.content)?;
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
    if let Err(error) = run(Flags::parse()) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
