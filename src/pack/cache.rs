//! The pieces that are loaded, within a budget of memory.

use std::{cell::Cell, rc::Rc};

use rustc_hash::FxHashMap;

use super::{PieceId, node::Node};

#[derive(Default)]
pub(super) struct Cache {
    /// Each node, with the clock's reading at its last use.
    nodes: FxHashMap<PieceId, (Rc<Node>, Cell<u64>)>,
    clock: Cell<u64>,
    size: usize,
}

impl Cache {
    pub fn get(&self, id: PieceId) -> Option<Rc<Node>> {
        let (node, used) = self.nodes.get(&id)?;
        used.set(self.tick());
        Some(Rc::clone(node))
    }

    pub fn insert(&mut self, node: Node) {
        self.size += node.size();
        if let Some((old, _)) = self.nodes.insert(node.id, (Rc::new(node), self.tick().into())) {
            self.size -= old.size();
        }
    }

    /// Forgets the pieces that were used longest ago, until the rest fit the budget.
    pub fn trim(&mut self, budget: usize) {
        while self.size > budget {
            let oldest = self.nodes.values().min_by_key(|(_, used)| used.get());
            let Some((id, size)) = oldest.map(|(node, _)| (node.id, node.size())) else { return };
            self.nodes.remove(&id);
            self.size -= size;
        }
    }

    fn tick(&self) -> u64 {
        self.clock.replace(self.clock.get() + 1)
    }
}
