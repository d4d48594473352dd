//! Writing a pack again, in pieces of another size.

use std::io;

use super::{Manifest, PieceId, Sink, Writer, node::Node};

/// Copies every table into leaves of about `leaf_size` bytes. `piece` gives the pieces of the old pack.
pub fn repack<'a>(
    manifest: &Manifest,
    piece: &dyn Fn(PieceId) -> io::Result<&'a [u8]>,
    leaf_size: usize,
    sink: &dyn Sink,
) -> io::Result<Manifest> {
    let (writer, mut preload) = (Writer::new(sink), Vec::new());
    let read = |id| Node::read(id, piece(id)?).map_err(io::Error::other);
    for (name, root) in &manifest.tables {
        let mut table = writer.start(name, leaf_size);
        let mut copy = |node: &Node| {
            let leaf = node.as_leaf().map_err(io::Error::other)?;
            table.extend(leaf.rows().map(|row| (leaf.key(row), leaf.value(row).to_vec())));
            io::Result::Ok(())
        };
        match read(*root)? {
            only if only.is_leaf => copy(&only)?,
            top => top.rows().try_for_each(|number| copy(&read(root.leaf(number))?))?,
        }
        table.close()?;
        preload.extend(manifest.preload.contains(root).then_some(name.as_str()));
    }
    Ok(writer.finish(&preload))
}
