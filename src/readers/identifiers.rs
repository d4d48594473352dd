//! Every document gets an identifier of its own.

use rustc_hash::FxHashMap;

use super::{Outcome, sheet::Sheet};

/// Numbers the documents that have no identifier, and tells apart those that share one.
pub fn make_unique(sheets: &mut [Sheet]) {
    let given = sheets.iter().flat_map(|sheet| &sheet.documents);
    let mut uses: FxHashMap<String, usize> =
        given.map(|document| (document.record.id.clone(), 0)).collect();
    let mut position = 0;
    for sheet in sheets {
        for index in 0..sheet.documents.len() {
            position += 1;
            let given = std::mem::take(&mut sheet.documents[index].record.id);
            let id = if given.is_empty() { position.to_string() } else { given.clone() };
            let is_taken = given.is_empty() && uses.contains_key(&id);
            let earlier = uses.get(&id).copied().unwrap_or(0).max(usize::from(is_taken));
            let unique = if earlier == 0 {
                uses.insert(id.clone(), 1);
                id
            } else {
                let mut count = earlier + 1;
                while uses.contains_key(&format!("{id}-{count}")) {
                    count += 1;
                }
                let unique = format!("{id}-{count}");
                uses.extend([(id, count), (unique.clone(), 1)]);
                unique
            };
            if !given.is_empty() && unique != given {
                let cause = format!("the id \"{given}\" is taken, so this one is \"{unique}\"");
                sheet.report(sheet.rows[index], Outcome::Noted, cause);
            }
            sheet.documents[index].record.id = unique;
        }
    }
}
