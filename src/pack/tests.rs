use std::collections::BTreeMap;

use super::*;

type Pieces = BTreeMap<PieceId, Vec<u8>>;

fn written(rows: &BTreeMap<Vec<u8>, Vec<u8>>, leaf_size: usize) -> (Pack, Pieces) {
    let sink = MemorySink::default();
    let writer = Writer::new(&sink);
    writer.table("rows", leaf_size, rows.clone()).unwrap();
    (Pack::open(writer.finish(&[])).unwrap(), sink.into_pieces())
}

/// Reads as a host does, and counts the pieces that it took.
fn read<T>(pack: &mut Pack, pieces: &Pieces, read: impl Fn(Table) -> Result<T>) -> (T, usize) {
    let mut supplied = 0;
    loop {
        match read(pack.table("rows")) {
            Err(Error::Lacking) => {}
            done => return (done.unwrap(), supplied),
        }
        for id in pack.take_lacking() {
            pack.supply(id, &pieces[&id]).unwrap();
            supplied += 1;
        }
    }
}

fn random_bytes(random: &mut fastrand::Rng, longest: usize) -> Vec<u8> {
    (0..random.usize(..=longest)).map(|_| [0, 1, b'a', 128, 255][random.usize(..5)]).collect()
}

#[test]
fn a_table_reads_as_the_map_that_was_written() {
    let mut random = fastrand::Rng::with_seed(2);
    for (count, leaf_size) in [(0, 10), (1, 10), (300, 100), (4000, 1)] {
        let rows = (0..count)
            .map(|_| (random_bytes(&mut random, 9), random_bytes(&mut random, 30)))
            .collect();
        let (mut pack, pieces) = written(&rows, leaf_size);
        for _ in 0..200 {
            let key = random_bytes(&mut random, 4);
            let (row, _) = read(&mut pack, &pieces, |table| table.row(&key));
            assert_eq!(row.map(|row| row.to_vec()).as_ref(), rows.get(&key));
            let (found, _) = read(&mut pack, &pieces, |table| table.starting_with(&key));
            let expected = rows.keys().filter(|other| other.starts_with(&key));
            assert!(found.iter().map(Row::key).eq(expected));
        }
    }
}

#[test]
fn a_row_loads_only_the_root_and_its_leaf_and_loads_again_once_trimmed() {
    let rows = (0..2000).map(|number| (number_key(number).to_vec(), vec![7; 20])).collect();
    let (mut pack, pieces) = written(&rows, 1);
    let row = |table: Table| table.row(&number_key(1234));
    assert_eq!(read(&mut pack, &pieces, row).1, 2);
    assert_eq!(read(&mut pack, &pieces, row).1, 0);
    pack.trim(0);
    assert_eq!(read(&mut pack, &pieces, row).1, 2);
}

#[test]
fn a_damaged_piece_is_named() {
    let (mut pack, pieces) = written(&BTreeMap::from([(vec![1], vec![2])]), 10);
    let (&id, bytes) = pieces.first_key_value().unwrap();
    for damaged in [&bytes[1..], b"", b"<!doctype html><h1>Not found</h1>"] {
        let message = pack.supply(id, damaged).unwrap_err().to_string();
        assert!(message.starts_with(&format!("pack/{id}.bin is damaged")), "{message}");
    }
    let junk = PieceId::of(b"junk");
    assert_eq!(pack.supply(junk, &junk.seal(b"junk")), Err(Error::Malformed(junk)));
}

#[test]
fn a_piece_passes_for_no_other_and_any_change_renames_a_whole_table() {
    let rows =
        |last| BTreeMap::from([(vec![1], vec![7]), (vec![2], vec![7]), (vec![3], vec![last])]);
    let ((mut pack, pieces), (_, others)) = (written(&rows(7), 1), written(&rows(8), 1));
    assert_eq!((pieces.len(), others.len()), (4, 4));
    for id in pieces.keys() {
        assert!(!others.contains_key(id));
        for (_, bytes) in pieces.iter().chain(&others).filter(|(other, _)| *other != id) {
            assert_eq!(pack.supply(*id, bytes), Err(Error::Damaged(*id)));
        }
    }
}

#[test]
fn a_newer_format_is_said_to_be_newer() {
    let manifest = serde_json::from_str(r#"{"format": 99, "shelves": []}"#).unwrap();
    assert!(Pack::open(manifest).err().unwrap().to_string().contains("from a newer Erstwhile"));
}

#[test]
fn gamma_codes_round_trip() {
    let mut random = fastrand::Rng::with_seed(3);
    let mut numbers: Vec<u32> = (0..5000).map(|_| random.u32(..) >> random.u32(..32)).collect();
    numbers.extend([0, u32::MAX, u32::MAX, 1]);
    let mut writer = BitWriter::default();
    for &number in &numbers {
        writer.gamma(number);
        writer.wide_gamma(number);
    }
    let bytes = writer.into_bytes();
    let mut reader = BitReader::new(&bytes);
    for &number in &numbers {
        assert_eq!((reader.gamma(), reader.wide_gamma()), (Some(number), Some(number)));
    }
    assert_eq!(reader.gamma(), None);
}

#[test]
fn a_repacked_table_is_as_if_written_in_those_leaves() {
    let rows = (0..1200).map(|number| (number_key(number).to_vec(), vec![7; 20])).collect();
    let ((_, small), (_, large)) = (written(&rows, 1), written(&rows, 5000));
    let sink = MemorySink::default();
    let writer = Writer::new(&sink);
    writer.table("rows", 1, rows).unwrap();
    let (manifest, repacked) = (writer.finish(&["rows"]), MemorySink::default());
    let manifest = repack(&manifest, &|id| Ok(&small[&id]), 5000, &repacked).unwrap();
    assert_eq!((manifest.preload[0], repacked.into_pieces()), (manifest.tables["rows"], large));
}
