//! `erstwhile build`, when things go wrong.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Output, Stdio},
};

const ERSTWHILE: &str = env!("CARGO_BIN_EXE_erstwhile");

/// A folder with a site of one letter in it, and a longer corpus in `new.jsonl`.
fn folder_with_a_site() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let mut random = fastrand::Rng::with_seed(9);
    let mut letter = |year| {
        let words: String = (0..500).map(|_| format!(" w{}", random.u32(..3000))).collect();
        format!("{{\"id\": \"new\", \"date\": \"{year}\", \"text\": \"tea{words}\"}}\n")
    };
    fs::write(folder.path().join("new.jsonl"), (1900..2000).map(&mut letter).collect::<String>())
        .unwrap();
    fs::write(folder.path().join("old.jsonl"), r#"{"id": "old", "text": "tea"}"#).unwrap();
    assert!(build(folder.path(), "old.jsonl").output().unwrap().status.success());
    folder
}

fn build(folder: &Path, input: &str) -> Command {
    let mut command = Command::new(ERSTWHILE);
    command.current_dir(folder).args(["build", input, "--out", "site"]);
    command
}

/// How many documents of the site hold "tea".
fn found(folder: &Path) -> u64 {
    let mut ask = Command::new(ERSTWHILE);
    ask.current_dir(folder).args(["ask", "site"]).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut ask = ask.spawn().unwrap();
    ask.stdin.take().unwrap().write_all(b"{\"op\": \"search\", \"query\": \"tea\"}\n").unwrap();
    let answer = ask.wait_with_output().unwrap().stdout;
    serde_json::from_slice::<serde_json::Value>(&answer).unwrap()["total"].as_u64().unwrap()
}

fn complaint(output: Output) -> String {
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_broken_line_is_named_and_spares_the_site_until_it_may_be_skipped() {
    let folder = folder_with_a_site();
    let lines = "{\"text\": \"tea\"}\n{\"text\": \n{\"text\": \"more tea\"}\n";
    fs::write(folder.path().join("broken.jsonl"), lines).unwrap();
    let message = complaint(build(folder.path(), "broken.jsonl").output().unwrap());
    assert!(message.contains("broken.jsonl:2: ") && message.contains("--skip-broken"), "{message}");
    assert_eq!(found(folder.path()), 1);
    let summary =
        build(folder.path(), "broken.jsonl").arg("--skip-broken").output().unwrap().stdout;
    assert!(String::from_utf8(summary).unwrap().contains("2 undated, 1 skipped"));
    assert_eq!(found(folder.path()), 2);
}

#[test]
fn a_killed_build_leaves_a_whole_site_and_is_no_obstacle_to_the_next() {
    let folder = folder_with_a_site();
    let mut running = build(folder.path(), "new.jsonl").stderr(Stdio::piped()).spawn().unwrap();
    let mut steps = BufReader::new(running.stderr.take().unwrap()).lines();
    steps.nth(4).unwrap().unwrap();
    running.kill().unwrap();
    running.wait().unwrap();
    assert!(matches!(found(folder.path()), 1 | 100));
    assert!(build(folder.path(), "new.jsonl").output().unwrap().status.success());
    assert_eq!(found(folder.path()), 100);
    assert!(!folder.path().join("site/.erstwhile-staging").exists());
}

/// What a build says when it fails under some limits of the shell.
#[cfg(target_os = "linux")]
fn complaint_under(limits: &str, folder: &Path, input: &str) -> String {
    let script = format!("{limits}; exec \"$0\" build {input} --out site");
    let mut limited = Command::new("sh");
    limited.current_dir(folder).env("RAYON_NUM_THREADS", "2").args(["-c", &script, ERSTWHILE]);
    complaint(limited.output().unwrap())
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_more_is_an_error_that_spares_the_site() {
    let folder = folder_with_a_site();
    // No file may grow past a few kilobytes, so writes fail as they do on a full disk.
    let message = complaint_under("trap '' XFSZ; ulimit -f 4", folder.path(), "new.jsonl");
    assert!(message.contains("site/") && message.contains("too large"), "{message}");
    assert_eq!(found(folder.path()), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn gigabytes_past_a_limit_are_refused_within_600_megabytes_and_20_seconds() {
    use flate2::{Compression, write::GzEncoder};

    let folder = tempfile::tempdir().unwrap();
    let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
    gzip.write_all(&[b'a'; 1 << 20]).unwrap();
    let bomb = gzip.finish().unwrap().repeat(4000);
    for name in ["a.jsonl", "a.txt", "a.csv", "a.html", "a.pdf", "a.zip", "a.warc"] {
        fs::File::create(folder.path().join(name)).unwrap().set_len(4 << 30).unwrap();
    }
    for name in ["b.jsonl.gz", "b.txt.gz", "b.html.gz"] {
        fs::write(folder.path().join(name), &bomb).unwrap();
    }
    for file in fs::read_dir(folder.path()).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        let message = complaint_under("ulimit -d 600000; ulimit -t 20", folder.path(), &name);
        assert!(message.contains(&name) && message.contains("the limit of"), "{message}");
    }
}
