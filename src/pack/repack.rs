//! Writing a pack again, in pieces of another size.

use std::io;

use super::{Manifest, PieceId, Sink, TableWriter, Writer, node::Node};

/// Copies every table into leaves of about `leaf_size` bytes. `piece` gives the pieces of the old pack.
pub fn repack<'a>(
    manifest: &Manifest,
    piece: &dyn Fn(PieceId) -> io::Result<&'a [u8]>,
    leaf_size: usize,
    sink: &dyn Sink,
) -> io::Result<Manifest> {
    let (writer, mut preload) = (Writer::new(sink), Vec::new());
    for (name, root) in &manifest.tables {
        let mut table = writer.start(name, leaf_size);
        copy(*root, piece, &mut table)?;
        table.close()?;
        preload.extend(manifest.preload.contains(root).then_some(name.as_str()));
    }
    Ok(writer.finish(&preload))
}

fn copy<'a>(
    id: PieceId,
    piece: &dyn Fn(PieceId) -> io::Result<&'a [u8]>,
    table: &mut TableWriter,
) -> io::Result<()> {
    let node = Node::read(id, piece(id)?).map_err(io::Error::other)?;
    if node.height == 0 {
        return table.extend(node.rows().map(|row| (node.key(row), node.value(row).to_vec())));
    }
    node.rows().try_for_each(|row| copy(node.child(row).map_err(io::Error::other)?, piece, table))
}
