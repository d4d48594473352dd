use erstwhile::{
    builder::{Error, Made, Plan},
    site::{Files, Form, Memory, Programs, Site},
};

use super::*;

const TABLE: File =
    ("in/a.csv", "Datum,Wortlaut,Ort,Intern\n3.5.1900,Die Häuser,Köln,geheim\n".as_bytes());

fn make(files: &[File]) -> Result<(Made, Files), Error> {
    let site = Site::new(Memory::default(), Form::Hosted);
    let made = Plan::new(inputs(files), None)?.prepare(&|_| {})?.build(&site, &())?;
    let (files, _) =
        site.finish(made.built.manifest.clone(), &made.presentation, &Programs::default())?;
    Ok((made, files.into_files()))
}

#[test]
fn settings_among_the_files_shape_the_site() {
    let settings = "title = 'Briefe'\nlanguage = 'de'\naccent = '#8a3b12'\nlogo = 'logo.png'\nwords = 'de.toml'\n\
        fields = ['Ort']\nday_order = 'day-first'\n[columns]\ntext = 'Wortlaut'\n[kiosk]\nidle_seconds = 30\n";
    let (made, files) = make(&[
        TABLE,
        ("in/erstwhile.toml", settings.as_bytes()),
        ("in/logo.png", &pointers::png(4, 4)),
        ("in/de.toml", b"[fault]\nretry = 'Noch einmal'"),
    ])
    .unwrap();
    assert_eq!((made.report.documents, made.report.undated, made.report.problems.len()), (1, 0, 0));
    assert_eq!((&*made.presentation.title, made.presentation.kiosk.idle_seconds), ("Briefe", 30));
    assert_eq!(made.built.summary.calendar.language.code(), "de");
    assert!(files.contains_key(&made.presentation.logo.unwrap()));
    assert!(files.values().any(|file| String::from_utf8_lossy(file).contains("Noch einmal")));
}

#[test]
fn the_names_and_the_query_log_are_tables_like_any_other() {
    let with = |names: &[u8], log: &str| {
        let settings = b"names = 'names.csv'\nquery_log = 'log.csv'";
        let texts = b"date,text\n1900,The Blorn flows\n2000,The Quax flows";
        make(&[
            ("a.csv", texts),
            ("erstwhile.toml", settings),
            ("names.csv", names),
            ("log.csv", log.as_bytes()),
        ])
    };
    let names = utf16("Our names\r\nTerm;Name;To\r\nQuax;Blorn;31.12.1950\r\n");
    let (made, _) = with(&names, "query,date\nquax,3/5/2001\nblorn,25/5/2001").unwrap();
    assert_eq!((made.report.documents, &*made.built.summary.renamings[0].then), (2, "Blorn"));
    let error = |names, log| with(names, log).err().unwrap().to_string();
    assert!(
        error(&names, "query,date\nquax,3/5/2001")
            .starts_with("log.csv:2: \"3/5/2001\" is not one clear date")
    );
    assert!(error(b"term,other\n", "").starts_with("names.csv:1: there is no \"name\""));
}

#[test]
fn a_mistake_in_the_settings_is_named_with_its_line() {
    for (settings, expected) in [
        ("title = 'A'\ntitel = 'B'", "erstwhile.toml:2: unknown key \"titel\""),
        ("[columns]\n\ntxet = 'A'", "erstwhile.toml:3: unknown key \"txet\""),
        ("[kiosk]\nidle = 3", "erstwhile.toml:2: unknown key \"idle\""),
        (
            "accent = 'red; display: none'",
            "erstwhile.toml:1: \"red; display: none\" is not a colour",
        ),
        ("original = 'javascript:go()'", "erstwhile.toml:1: \"javascript:go()\" is not an address"),
        ("language = 'sv'", "erstwhile.toml:1: unknown name \"sv\""),
        ("logo = 'lost.png'", "lost.png: "),
    ] {
        let error =
            make(&[TABLE, ("erstwhile.toml", settings.as_bytes())]).err().unwrap().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}
