//! Every document gets an identifier of its own, and an address of its own unless it is a version.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Outcome, Problem, address, intake::Draft};

/// Numbers the documents that have no identifier, and tells apart those that share one.
pub fn make_unique(drafts: &mut [Draft], problems: &mut Vec<Problem>) {
    let given: FxHashSet<String> =
        drafts.iter().map(|draft| draft.document.record.id.clone()).collect();
    // The identifiers handed out, each with the last number that was tried after it.
    let mut taken: FxHashMap<String, usize> = FxHashMap::default();
    for (position, draft) in drafts.iter_mut().enumerate() {
        let record = &mut draft.document.record;
        let is_own = !record.id.is_empty();
        let wanted = if is_own { record.id.clone() } else { (position + 1).to_string() };
        let (mut id, mut number) = (wanted.clone(), taken.get(&wanted).copied().unwrap_or(1));
        while taken.contains_key(&id) || (given.contains(&id) && id != record.id) {
            number += 1;
            id = format!("{wanted}-{number}");
        }
        if is_own && id != wanted && !(draft.is_version && record.url.is_some()) {
            let cause = format!("the id \"{wanted}\" is taken, so this one is \"{id}\"");
            problems.push(draft.origin.problem(Outcome::Noted, cause));
        }
        taken.entry(wanted).and_modify(|last| *last = number);
        taken.insert(id.clone(), 1);
        record.id = id;
    }
}

/// Keeps documents that merely link to the same page from being taken for versions of it.
pub fn part_shared_links(drafts: &mut [Draft]) {
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    for url in drafts.iter().filter_map(|draft| draft.document.record.url.clone()) {
        *uses.entry(url).or_default() += 1;
    }
    for draft in drafts.iter_mut().filter(|draft| !draft.is_version) {
        let record = &mut draft.document.record;
        if let Some(url) = record.url.as_mut().filter(|url| uses[url.as_str()] > 1) {
            *url += if url.contains('#') { "&" } else { "#" };
            *url += &address::escaped(&record.id);
        }
    }
}
