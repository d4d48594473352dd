use std::{fs, io, path::Path};

use super::*;
use crate::pack::{Pack, PieceId, Sink, Writer};

/// Writes a site whose only piece holds these bytes.
fn publish(out: &Path, form: Form, piece: &[u8]) -> io::Result<Size> {
    let site = Destination::open(out, form)?;
    let writer = Writer::new(&site);
    writer.record("only", &piece)?;
    let manifest = writer.finish(&["only"]);
    site.publish(
        manifest,
        &Presentation { title: "<b>{{body}}</b>".into(), ..Presentation::default() },
    )
}

fn only_piece(site: &Path) -> Vec<u8> {
    let site = Opened::at(site).unwrap();
    let manifest = site.manifest().unwrap();
    let (id, mut pack) = (manifest.preload[0], Pack::open(manifest).unwrap());
    pack.supply(id, &site.read(&id.path()).unwrap()).unwrap();
    pack.table("only").require(b"").unwrap()
}

#[test]
fn every_form_can_be_read_back_and_rebuilt() {
    let scratch = tempfile::tempdir().unwrap();
    for name in ["site", "site.zip", "deep/er/site.html"] {
        for form in [Form::Hosted, Form::FromDisk, Form::Hosted] {
            let (out, piece) = (scratch.path().join(name), format!("{name} {form:?}"));
            publish(&out, form, piece.as_bytes()).unwrap();
            assert_eq!(only_piece(&out), piece.as_bytes());
        }
    }
    assert_eq!(fs::read_dir(scratch.path().join("site/pack")).unwrap().count(), 1);
}

#[test]
fn a_rebuild_leaves_other_files_alone() {
    let site = tempfile::tempdir().unwrap();
    publish(site.path(), Form::Hosted, b"old").unwrap();
    let old = Opened::at(site.path()).unwrap().manifest().unwrap().preload[0];
    for path in ["CNAME", "pack/notes.txt", "pack/0123456789abcdef.bin"] {
        fs::write(site.path().join(path), "mine").unwrap();
    }
    publish(site.path(), Form::Hosted, b"new").unwrap();
    assert_eq!(fs::read_dir(site.path().join("pack")).unwrap().count(), 3);
    assert!(site.path().join("CNAME").exists());
    assert!(!site.path().join(old.path()).exists());
}

#[test]
fn a_file_of_somebody_else_is_never_replaced() {
    let scratch = tempfile::tempdir().unwrap();
    publish(&scratch.path().join("edited"), Form::Hosted, b"old").unwrap();
    let cases = [
        ("edited", "edited/index.html"),
        ("a", "a/page.js"),
        ("b.html", "b.html"),
        ("c.zip", "c.zip"),
    ];
    for (out, theirs) in
        cases.map(|(out, theirs)| (scratch.path().join(out), scratch.path().join(theirs)))
    {
        fs::create_dir_all(theirs.parent().unwrap()).unwrap();
        fs::write(&theirs, "mine").unwrap();
        let error = publish(&out, Form::Hosted, b"new").unwrap_err().to_string();
        assert!(error.starts_with(&theirs.display().to_string()), "{error}");
        assert_eq!(fs::read_to_string(&theirs).unwrap(), "mine");
    }
    assert_eq!(only_piece(&scratch.path().join("edited")), b"old");
}

#[test]
fn an_abandoned_build_changes_nothing() {
    let scratch = tempfile::tempdir().unwrap();
    let (earlier, fresh) = (scratch.path().join("earlier"), scratch.path().join("fresh"));
    publish(&earlier, Form::Hosted, b"old").unwrap();
    for out in [&earlier, &fresh] {
        Destination::open(out, Form::Hosted).unwrap().put(PieceId::of(b"new"), b"new").unwrap();
    }
    assert_eq!(only_piece(&earlier), b"old");
    assert!(!fresh.exists());
}

#[test]
fn a_second_build_waits_its_turn() {
    let site = tempfile::tempdir().unwrap();
    let _first = Destination::open(site.path(), Form::Hosted).unwrap();
    let error = publish(site.path(), Form::Hosted, b"second").unwrap_err();
    assert!(error.to_string().contains("another build"));
}

#[test]
fn markup_in_a_title_stays_text() {
    let site = tempfile::tempdir().unwrap();
    publish(site.path(), Form::Hosted, b"piece").unwrap();
    let page = fs::read_to_string(site.path().join("index.html")).unwrap();
    assert!(page.contains("<title>&lt;b&gt;{{body}}&lt;/b&gt;</title>"));
}
