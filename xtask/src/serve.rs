//! A static file server on loopback, for trying the site.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use tiny_http::{Header, Response, Server};

#[derive(Debug, PartialEq)]
enum Answer {
    File(PathBuf),
    /// A folder's links are relative, so its address must end in a slash.
    Redirect(String),
    NotFound,
}

fn answer(site: &Path, url: &str) -> Answer {
    let (path, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let plain = |letter: char| letter.is_ascii_alphanumeric() || "/-_.".contains(letter);
    if !path.chars().all(plain) || path.contains("..") || path.contains("//") {
        return Answer::NotFound;
    }
    let mut file = site.join(path.trim_start_matches('/'));
    if file.is_dir() && !path.ends_with('/') {
        return Answer::Redirect(format!("{path}/{query}"));
    }
    if file.is_dir() {
        file.push("index.html");
    }
    if file.is_file() { Answer::File(file) } else { Answer::NotFound }
}

fn media_type(file: &Path) -> &'static str {
    match file.extension().and_then(|ending| ending.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("webmanifest") => "application/manifest+json",
        Some("jpg") => "image/jpeg",
        Some("webp") => "image/webp",
        Some("png") => "image/png",
        Some("ftl" | "txt") => "text/plain; charset=utf-8",
        _ => "application/octet-stream",
    }
}

pub fn forever(site: &Path, port: u16) -> Result<()> {
    let server = Server::http(("127.0.0.1", port))
        .map_err(|error| anyhow!("port {port}: {error}; choose another with --port"))?;
    println!("Serving on http://{}/ until Ctrl+C", server.server_addr());
    for request in server.incoming_requests() {
        let (mut response, header) = match answer(site, request.url()) {
            Answer::File(path) => match File::open(&path) {
                Ok(file) => (
                    Response::from_file(file).boxed(),
                    Header::from_bytes("Content-Type", media_type(&path)),
                ),
                Err(_) => (Response::empty(404).boxed(), Err(())),
            },
            Answer::Redirect(to) => {
                (Response::empty(302).boxed(), Header::from_bytes("Location", to))
            }
            Answer::NotFound => (Response::empty(404).boxed(), Err(())),
        };
        for header in
            [header, Header::from_bytes("Cache-Control", "no-cache")].into_iter().flatten()
        {
            response.add_header(header);
        }
        // A browser that has gone away is no reason to stop.
        let _ = request.respond(response);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_inside_the_site_are_served() {
        let site = Path::new(env!("CARGO_MANIFEST_DIR"));
        assert_eq!(answer(site, "/src/serve.rs?lang=fr"), Answer::File(site.join("src/serve.rs")));
        assert_eq!(answer(site, "/src?lang=fr"), Answer::Redirect("/src/?lang=fr".to_owned()));
        for url in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "//src", "/src/", "/missing"] {
            assert_eq!(answer(site, url), Answer::NotFound, "{url}");
        }
    }
}
