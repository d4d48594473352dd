//! METS, which dates the ALTO pages of an issue and says which of their words make which article.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{
    Unreadable,
    alto::Page,
    prose::{Gap, Prose, is_among},
    tree::Element,
    xml,
};
use crate::readers::{
    Input, Outcome, Role, dates,
    input::extension,
    intake::{Intake, Row},
};

const ARTICLES: &str = "article advert advertisement chapter letter obituary";

/// A page of the issue, and which of its words some article has.
struct Leaf {
    number: usize,
    page: Page,
    is_taken: Vec<bool>,
}

/// One document for each article, and one for each page's words that are in no article.
pub fn read(mets: &Element, intake: &mut Intake) -> Result<(), Unreadable> {
    let by_id: FxHashMap<&str, &Element> = mets
        .descendants()
        .filter_map(|element| Some((element.attribute("id")?, element)))
        .collect();
    let description =
        |division: &Element| by_id.get(division.attribute("dmdid")?.split(' ').next()?).copied();
    let divisions = || mets.all("structmap").flat_map(|map| map.all("div"));
    let issue = divisions()
        .filter_map(description)
        .chain(mets.all("dmdsec"))
        .find(|section| date(section).is_some());
    let issue_title = issue
        .and_then(title)
        .or_else(|| mets.find(&["mets"])?.attribute("label").map(str::to_owned));
    let stem = intake.input.stem().trim_end_matches("mets").trim_end_matches(['_', '-', '.']);
    let issue_date = issue.and_then(date).or_else(|| dates::in_file_name(stem));
    let stem =
        if stem.is_empty() { issue_date.clone().unwrap_or_default() } else { stem.to_owned() };
    let row = |id: &str, title: Option<String>, prose: Prose| {
        Row::default()
            .with(Role::Text, prose.finish())
            .with(Role::Id, format!("{stem}-{id}"))
            .with(Role::Title, title)
            .with(Role::Title, issue_title.clone())
            .with(Role::Source, issue_title.clone())
            .with(Role::Date, issue_date.clone())
            .with(Role::Rights, issue.and_then(|issue| issue.find(&["accesscondition"])?.line()))
    };

    let mut leaves = leaves(mets, intake);
    let linked = structural_links(mets);
    let is_article = |division: &&Element| {
        is_among(&division.attribute("type").unwrap_or_default().to_lowercase(), ARTICLES)
    };
    for (number, article) in (1..).zip(divisions().filter(is_article)) {
        let id = article.attribute("id").map_or_else(|| number.to_string(), str::to_owned);
        let parts = linked
            .get(id.as_str())
            .into_iter()
            .flatten()
            .filter_map(|part| by_id.get(part).copied());
        let mut prose = Prose::default();
        for area in [article].into_iter().chain(parts).flat_map(|part| part.all("area")) {
            write_area(area, &mut leaves, &mut prose);
        }
        if !prose.as_str().is_empty() {
            let own = description(article);
            let title =
                own.and_then(title).or_else(|| article.attribute("label").map(str::to_owned));
            let author = own.and_then(|own| own.find(&["name", "namepart"])?.line());
            intake.add(row(&id, title, prose).with(Role::Author, author));
        }
    }
    let mut leaves: Vec<Leaf> = leaves.into_values().collect();
    leaves.sort_by_key(|leaf| leaf.number);
    for Leaf { number, page, is_taken } in leaves {
        let mut prose = Prose::default();
        page.write(page.all().filter(|&word| !is_taken[word]), &mut prose);
        if !prose.as_str().is_empty() {
            let title = issue_title
                .as_ref()
                .map(|title| format!("{}, p. {number}", title.trim_end_matches('.')));
            intake.add(row(&format!("page-{number}"), title, prose));
        }
    }
    Ok(())
}

fn date(section: &Element) -> Option<String> {
    ["dateissued", "datecreated", "date"].iter().find_map(|name| section.find(&[name])?.line())
}

fn title(section: &Element) -> Option<String> {
    let own = section.find(&["mods"]).and_then(|mods| mods.child("titleinfo"));
    own.unwrap_or(section).find(&["title"])?.line()
}

/// The ALTO files that can be read, by their IDs.
fn leaves<'a>(mets: &'a Element, intake: &mut Intake) -> BTreeMap<&'a str, Leaf> {
    let files = mets
        .all("file")
        .filter_map(|file| Some((file.attribute("id")?, file.child("flocat")?.attribute("href")?)));
    let mut leaves = BTreeMap::new();
    for (number, (id, path)) in (1..).zip(files.filter(|(_, path)| extension(path) == "xml")) {
        match locate(path, intake).map(|file| xml::parse(&file)) {
            Some(Ok(root)) => {
                let page = Page::new(&root);
                leaves.insert(id, Leaf { number, is_taken: vec![false; page.all().len()], page });
            }
            Some(Err(cause)) => {
                intake.report(None, Outcome::Broken, format!("its page \"{path}\": {cause}"))
            }
            None => intake.report(
                None,
                Outcome::Skipped,
                format!("its page \"{path}\" is not among the files"),
            ),
        }
    }
    leaves
}

/// Sets of files are often renamed at the front, so a name that ends alike will do.
fn locate(path: &str, intake: &Intake) -> Option<Input> {
    let (shelf, mets) = (intake.shelf, intake.input);
    shelf.claim(path, mets).or_else(|| {
        let name = path.rsplit('/').next()?;
        let ending = &name[name.find('_')?..];
        let mut alike =
            shelf.siblings(mets).iter().filter(|file| file.file_name().ends_with(ending));
        shelf.claim(alike.next().filter(|_| alike.next().is_none())?.file_name(), mets)
    })
}

/// The parts of pages that `<structLink>` gives to each logical division.
fn structural_links(mets: &Element) -> FxHashMap<&str, Vec<&str>> {
    let mut linked: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
    for group in mets.all("smlinkgrp") {
        let mut ids = group
            .all("smlocatorlink")
            .filter_map(|link| Some(link.attribute("href")?.trim_start_matches('#')));
        linked.entry(ids.next().unwrap_or_default()).or_default().extend(ids);
    }
    for (from, to) in
        mets.all("smlink").filter_map(|link| link.attribute("from").zip(link.attribute("to")))
    {
        linked.entry(from).or_default().push(to);
    }
    linked
}

/// Writes the words of an area that no article has yet.
fn write_area(area: &Element, leaves: &mut BTreeMap<&str, Leaf>, prose: &mut Prose) -> Option<()> {
    let Leaf { page, is_taken, .. } = leaves.get_mut(area.attribute("fileid")?)?;
    let begin = area.attribute("begin")?;
    let words = page.between(begin, area.attribute("end").unwrap_or(begin))?;
    page.write(words.filter(|&word| !std::mem::replace(&mut is_taken[word], true)), prose);
    prose.gap(Gap::Space);
    Some(())
}
