//! `erstwhile serve`: a look at a site, from this machine only.

use std::{
    fs::File,
    io,
    net::Ipv4Addr,
    path::{Path, PathBuf},
};

use anstream::println;
use anyhow::{Context, anyhow};
use tiny_http::{Header, Request, Response, Server};

use crate::site::Opened;

const USUAL_PORT: u16 = 8000;

/// Serve a site on this machine, to look at it
#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that `erstwhile build` wrote
    site: PathBuf,
    /// The port to listen on [default: 8000, or any that is free]
    #[arg(long)]
    port: Option<u16>,
}

/// Serves until the process is ended.
pub fn run(Arguments { site, port }: Arguments) -> anyhow::Result<()> {
    anyhow::ensure!(
        !site.is_file(),
        "{} is one file: open it as it is, or unpack it",
        site.display()
    );
    Opened::at(&site)?.manifest()?;
    let listen = |port| Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| anyhow!(error));
    let server = match port {
        Some(port) => listen(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => listen(USUAL_PORT).or_else(|_| listen(0))?,
    };
    println!("Serving {} at http://{}/ (Ctrl-C stops)", site.display(), server.server_addr());
    for request in server.incoming_requests() {
        // A browser that went away before its answer is no reason to stop.
        let _ = respond(&site, request);
    }
    Ok(())
}

fn respond(site: &Path, request: Request) -> io::Result<()> {
    let header =
        |name: &str, value: &str| Header::from_bytes(name, value).expect("headers are ASCII");
    let Some(path) = file_for(site, request.url()) else {
        return request.respond(Response::from_string("Not found").with_status_code(404));
    };
    let kind = mime_guess::from_path(&path).first_or_octet_stream();
    let response =
        Response::from_file(File::open(path)?).with_header(header("Content-Type", kind.as_ref()));
    request.respond(response.with_header(header("Cache-Control", "no-cache")))
}

/// The file of the site that an address names. Hidden files and those outside it have none.
fn file_for(site: &Path, url: &str) -> Option<PathBuf> {
    let path = url.split('?').next()?.strip_prefix('/')?;
    let path = if path.is_empty() { "index.html" } else { path };
    let plain =
        |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    path.split('/').all(plain).then(|| site.join(path)).filter(|file| file.is_file())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_visible_files_of_the_site_are_served() {
        let scratch = tempfile::tempdir().unwrap();
        let site = scratch.path().join("site");
        std::fs::create_dir(&site).unwrap();
        for path in ["site/index.html", "site/.hidden", "private"] {
            std::fs::write(scratch.path().join(path), "").unwrap();
        }
        assert_eq!(file_for(&site, "/?kiosk"), Some(site.join("index.html")));
        let outside = format!("/{}", scratch.path().join("private").display());
        for url in ["/../private", "/.hidden", "/missing", &outside] {
            assert_eq!(file_for(&site, url), None, "{url}");
        }
    }
}
