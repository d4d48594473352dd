//! Web archives (ISO 28500). Each capture of a page is a version of it.

use std::io::{self, BufRead, BufReader, Read};

use flate2::read::{MultiGzDecoder, ZlibDecoder};

use super::{Unreadable, html, pdf};
use crate::{
    readers::{
        Outcome, Role, address, decode,
        input::read_at_most,
        intake::{Intake, Row},
        limits,
        versions::{Seen, Sighting},
    },
    time::Interval,
};

const HEADER_BYTES: u64 = 1 << 20;

/// The first line of a WARC record or HTTP response, and the fields below it.
struct Head {
    first_line: String,
    fields: Vec<(String, String)>,
}

/// Rows are records, counted from 1.
pub fn read(stream: impl Read, intake: &mut Intake) -> Result<(), Unreadable> {
    let mut stream = BufReader::new(stream);
    for number in 1.. {
        let in_record = |cause: &dyn std::fmt::Display| format!("record {number}: {cause}");
        let Some(head) = Head::read(&mut stream).map_err(|error| in_record(&error))? else { break };
        let length = head.get("content-length").and_then(|length| length.parse().ok());
        let length = length
            .filter(|_| head.first_line.starts_with("WARC/"))
            .ok_or_else(|| in_record(&"it has no WARC header with a length"))?;
        let mut block = stream.by_ref().take(length);
        if let Err(cause) = add(&head, &mut block, number, intake) {
            // A crawl records whatever servers sent, and nobody can mend that now.
            let url = head.get("warc-target-uri").unwrap_or_default();
            intake.report(Some(number), Outcome::Skipped, format!("\"{url}\" {cause}"));
        }
        io::copy(&mut block, &mut io::sink()).map_err(|error| in_record(&error))?;
        if block.limit() > 0 {
            return Err(in_record(&"the file ends within it").into());
        }
    }
    Ok(())
}

fn add(
    head: &Head,
    block: &mut impl BufRead,
    number: u64,
    intake: &mut Intake,
) -> Result<(), Unreadable> {
    let url = head.get("warc-target-uri").unwrap_or_default().trim_matches(['<', '>']);
    let kind = head.get("warc-type").unwrap_or_default();
    if !matches!(kind, "response" | "resource" | "revisit" | "conversion")
        || !address::is_on_the_web(url)
    {
        return Ok(());
    }
    let date: Interval =
        head.get("warc-date").unwrap_or_default().parse().map_err(|_| "has no date")?;
    let digest = head.get("warc-payload-digest").map(str::to_owned);
    let response = if matches!(kind, "response" | "revisit") { Head::read(block)? } else { None };
    let status = response
        .as_ref()
        .and_then(|response| response.first_line.split(' ').nth(1))
        .unwrap_or("200");
    let origin = intake.origin(Some(number));
    let mut sight = |seen| {
        intake.sightings.push(Sighting {
            origin: origin.clone(),
            url: url.to_owned(),
            day: date.first,
            seen,
        })
    };
    match (kind, status) {
        (_, "301" | "308" | "404" | "410") => sight(Seen::Gone),
        (_, "304") => return Err("had not changed since its last capture".into()),
        ("revisit", "200") => sight(Seen::Again(digest.unwrap_or_default())),
        _ if status != "200" => return Err(format!("was answered with status {status}").into()),
        _ if url.ends_with("/robots.txt") => return Err("is not a page of text".into()),
        _ => {
            let mut row = page(response.as_ref().unwrap_or(head), block, url)?;
            // A version dates from its capture, whatever the page says of itself.
            row.facts.retain(|(role, _)| *role != Role::Date);
            let row = row
                .with(Role::Date, date.to_string())
                .with(Role::Url, url.to_owned())
                .with(Role::Title, url.to_owned());
            intake.add(Row {
                number: Some(number),
                digest,
                ..row.with(Role::Id, format!("{date}/{url}"))
            });
        }
    }
    Ok(())
}

fn page(head: &Head, block: &mut impl Read, url: &str) -> Result<Row, Unreadable> {
    let media_type = head.get("content-type").unwrap_or("text/html").to_lowercase();
    let mut body = || body(head, block).map_err(|error| format!("cannot be unpacked: {error}"));
    match media_type.split(';').next().unwrap_or_default().trim() {
        "text/html" | "application/xhtml+xml" => html::page(&decode::text(&body()?), url),
        "text/plain" => Ok(Row::default().with(Role::Text, decode::text(&body()?).into_owned())),
        "application/pdf" => Ok(pdf::read(&body()?)?.row),
        _ => Err("is not a page of text".into()),
    }
}

/// What the server meant to send. Some crawlers unpack a body and keep its header, so each
/// packing is undone only where the body shows it.
fn body(head: &Head, block: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut body = read_at_most(block, limits::LINE_BYTES)?;
    if head.get("transfer-encoding").is_some_and(|coding| coding.eq_ignore_ascii_case("chunked")) {
        body = unchunked(&body).unwrap_or(body);
    }
    match (head.get("content-encoding").map(str::to_lowercase).as_deref(), &body[..]) {
        (Some("gzip" | "x-gzip"), [0x1f, 0x8b, ..]) => {
            read_at_most(MultiGzDecoder::new(&body[..]), limits::LINE_BYTES)
        }
        (Some("deflate"), [0x78, ..]) => {
            read_at_most(ZlibDecoder::new(&body[..]), limits::LINE_BYTES)
        }
        (Some("br"), _) => read_at_most(
            brotli_decompressor::Decompressor::new(&body[..], 1 << 12),
            limits::LINE_BYTES,
        ),
        (None | Some("gzip" | "x-gzip" | "identity" | "none" | "utf-8"), _) => Ok(body),
        (Some(other), _) => Err(io::Error::other(format!("its encoding is {other}"))),
    }
}

fn unchunked(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut body = Vec::new();
    loop {
        let httparse::Status::Complete((start, length)) = httparse::parse_chunk_size(rest).ok()?
        else {
            return None;
        };
        if length == 0 {
            return Some(body);
        }
        let (chunk, after) = rest[start..].split_at_checked(length.try_into().ok()?)?;
        body.extend_from_slice(chunk);
        rest = after.strip_prefix(b"\r\n")?;
    }
}

impl Head {
    /// The next head, if the stream has not ended. A field may be folded over several lines.
    fn read(stream: &mut impl BufRead) -> io::Result<Option<Head>> {
        let mut limited = stream.take(HEADER_BYTES);
        let mut head: Option<Head> = None;
        for line in limited.by_ref().split(b'\n') {
            let line = String::from_utf8_lossy(&line?).trim_end().to_owned();
            match (&mut head, line.split_once(':')) {
                (None, _) if line.is_empty() => {}
                (None, _) => head = Some(Head { first_line: line, fields: Vec::new() }),
                (Some(_), _) if line.is_empty() => return Ok(head),
                (Some(head), Some((name, value))) if !name.starts_with([' ', '\t']) => {
                    head.fields.push((name.to_lowercase(), value.trim().to_owned()));
                }
                (Some(head), _) => {
                    head.fields.last_mut().into_iter().for_each(|field| field.1 += &line)
                }
            }
        }
        if limited.limit() == 0 {
            Err(io::Error::other(limits::exceeded("its header", HEADER_BYTES)))
        } else {
            Ok(head)
        }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.0 == name).map(|field| field.1.trim())
    }
}
