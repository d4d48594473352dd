//! Reading tables from the pieces that are loaded.

use std::{any::Any, cell::RefCell, ops::Deref, rc::Rc};

use serde::{Deserialize, de::DeserializeOwned};

use super::{Error, FORMAT, Manifest, PieceId, Result, all, cache::Cache, node::Node};

/// A pack, as far as it is loaded.
pub struct Pack {
    manifest: Manifest,
    cache: Cache,
    lacking: RefCell<Vec<PieceId>>,
    records: RefCell<Vec<(&'static str, Rc<dyn Any>)>>,
}

/// One table of a [`Pack`].
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pack: &'a Pack,
    name: &'static str,
}

/// One row of a [`Table`]. It dereferences to the bytes of its value.
#[derive(Clone, Debug)]
pub struct Row {
    leaf: Rc<Node>,
    index: usize,
}

impl Pack {
    /// A pack with no piece loaded.
    pub fn open(manifest: Manifest) -> Result<Pack> {
        if manifest.format > FORMAT {
            return Err(Error::Newer(manifest.format));
        }
        let (cache, lacking, records) = Default::default();
        Ok(Pack { manifest, cache, lacking, records })
    }

    /// Loads a piece, if these are its bytes.
    pub fn supply(&mut self, id: PieceId, bytes: &[u8]) -> Result<()> {
        self.cache.insert(Node::read(id, bytes)?);
        Ok(())
    }

    /// The pieces that were needed and not loaded, since this was last called.
    pub fn take_lacking(&self) -> Vec<PieceId> {
        self.lacking.take()
    }

    /// Unloads the pieces that were used longest ago, until the rest take this many bytes.
    pub fn trim(&mut self, budget: usize) {
        self.cache.trim(budget);
    }

    /// The table of this name.
    pub fn table(&self, name: &'static str) -> Table<'_> {
        Table { pack: self, name }
    }

    /// What [`Writer::record`](super::Writer::record) wrote. It is decoded once.
    pub fn record<T: DeserializeOwned + 'static>(&self, name: &'static str) -> Result<Rc<T>> {
        let known = self.records.borrow().iter().find(|(known, _)| *known == name).cloned();
        if let Some(record) = known.and_then(|(_, record)| record.downcast().ok()) {
            return Ok(record);
        }
        let record = Rc::new(self.table(name).require::<T>(b"")?);
        self.records.borrow_mut().push((name, record.clone()));
        Ok(record)
    }

    fn node(&self, id: PieceId) -> Result<Rc<Node>> {
        self.cache.get(id).ok_or_else(|| {
            let mut lacking = self.lacking.borrow_mut();
            if !lacking.contains(&id) {
                lacking.push(id);
            }
            Error::Lacking
        })
    }

    fn leaf(&self, root: &Node, number: usize) -> Result<Rc<Node>> {
        let leaf = self.node(root.id.leaf(number))?;
        leaf.as_leaf()?;
        Ok(leaf)
    }
}

impl Table<'_> {
    /// The row with this key.
    pub fn row(self, key: &[u8]) -> Result<Option<Row>> {
        let mut node = self.root()?;
        while let Some(index) = node.rows_up_to(key).checked_sub(1) {
            if node.is_leaf {
                return Ok((node.key(index) == key).then_some(Row { leaf: node, index }));
            }
            node = self.pack.leaf(&node, index)?;
        }
        Ok(None)
    }

    /// The value that was [`encode`](super::encode)d under this key.
    pub fn get<T: DeserializeOwned>(self, key: &[u8]) -> Result<Option<T>> {
        self.row(key)?.map(|row| row.decode()).transpose()
    }

    /// As [`Table::get`], for a key that another part of the pack refers to.
    pub fn require<T: DeserializeOwned>(self, key: &[u8]) -> Result<T> {
        self.get(key)?.ok_or(Error::Incomplete(self.name))
    }

    /// The rows whose keys begin with these bytes, in order.
    pub fn starting_with(self, prefix: &[u8]) -> Result<Vec<Row>> {
        self.scan(&self.root()?, prefix)
    }

    fn scan(self, node: &Rc<Node>, prefix: &[u8]) -> Result<Vec<Row>> {
        let first = node.rows_up_to(prefix).saturating_sub(1);
        let rows = (first..node.rows().end)
            .take_while(|&row| node.key(row) <= prefix || node.key(row).starts_with(prefix));
        if node.is_leaf {
            let matching = rows.filter(|&row| node.key(row).starts_with(prefix));
            return Ok(matching.map(|index| Row { leaf: Rc::clone(node), index }).collect());
        }
        Ok(all(rows.map(|row| self.scan(&self.pack.leaf(node, row)?, prefix)))?.concat())
    }

    fn root(self) -> Result<Rc<Node>> {
        let root = self.pack.manifest.tables.get(self.name);
        self.pack.node(*root.ok_or(Error::Incomplete(self.name))?)
    }
}

impl Row {
    /// The row's key.
    pub fn key(&self) -> &[u8] {
        self.leaf.key(self.index)
    }

    /// The value that was [`encode`](super::encode)d. It may borrow from the row.
    pub fn decode<'a, T: Deserialize<'a>>(&'a self) -> Result<T> {
        postcard::from_bytes(self).map_err(|_| self.malformed())
    }

    /// The error for a value that makes no sense.
    pub fn malformed(&self) -> Error {
        Error::Malformed(self.leaf.id)
    }
}

impl Deref for Row {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.leaf.value(self.index)
    }
}

impl AsRef<[u8]> for Row {
    fn as_ref(&self) -> &[u8] {
        self
    }
}
