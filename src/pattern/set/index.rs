//! The tries that hold the keys of a set's patterns.
//!
//! Where a key ends, there is a [`Bucket`]. It has the patterns that need no further key, and the
//! tries for the next keys of the others. So a trie of hosts leads to a trie of paths for each host.

use alloc::vec;
use alloc::vec::Vec;

use super::key::{self, Edge, Key, Reading};
use crate::pattern::UrlPattern;

/// A place in [`Index::nodes`] or [`Index::buckets`].
pub(super) type Id = usize;

#[derive(Clone)]
pub(super) struct Index {
    pub(super) nodes: Vec<Node>,
    /// A search starts at the first.
    pub(super) buckets: Vec<Bucket>,
}

#[derive(Clone, Default)]
pub(super) struct Bucket {
    /// In the order of the set.
    pub(super) candidates: Vec<Candidate>,
    pub(super) tries: Vec<(Reading, Id)>,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) pattern: usize,
    /// See [`key::Route::is_proof`].
    pub(super) is_proven: bool,
}

#[derive(Clone, Default)]
pub(super) struct Node {
    /// The first pattern of the set that is found at or below this node.
    pub(super) first_pattern: usize,
    /// The bytes that must follow the edge to this node, in the order that they are read.
    pub(super) label: Vec<u8>,
    pub(super) after_byte: Vec<(u8, Id)>,
    pub(super) after_segment: Option<Id>,
    /// The bucket for text that ends here.
    pub(super) closed: Option<Id>,
    /// The bucket for all text that gets here.
    pub(super) open: Option<Id>,
}

impl Default for Index {
    fn default() -> Self {
        Self { nodes: Vec::new(), buckets: vec![Bucket::default()] }
    }
}

impl Index {
    /// Adds the pattern that has this position in the set, which is higher than any before.
    pub(super) fn insert(&mut self, position: usize, pattern: &UrlPattern) {
        for route in key::routes_of(pattern) {
            let bucket = route.keys.iter().fold(0, |at, key| self.insert_key(at, key, position));
            let candidates = &mut self.buckets[bucket].candidates;
            // Nothing after a proven candidate is ever tried.
            if candidates.last().is_none_or(|last| !last.is_proven && last.pattern != position) {
                candidates.push(Candidate { pattern: position, is_proven: route.is_proof });
            }
        }
    }

    /// Adds `key` to the bucket's trie for its reading, and gives the bucket that it leads to.
    fn insert_key(&mut self, bucket: Id, key: &Key, pattern: usize) -> Id {
        let tries = &self.buckets[bucket].tries;
        let root = tries.iter().find(|(reading, _)| *reading == key.reading).map(|(_, root)| *root);
        let mut id = root.unwrap_or_else(|| {
            let root = self.add_node(&key.edges, pattern);
            self.buckets[bucket].tries.push((key.reading, root));
            root
        });
        let mut edges = key.edges.as_slice();
        loop {
            let label = &self.nodes[id].label;
            let shared =
                label.iter().zip(edges).take_while(|(a, b)| Edge::Byte(**a) == **b).count();
            self.split_label(id, shared);
            let Some((&edge, rest)) = edges[shared..].split_first() else { break };
            (id, edges) = (self.child(id, edge, rest, pattern), rest);
        }
        let node = &mut self.nodes[id];
        *(if key.is_open { &mut node.open } else { &mut node.closed }).get_or_insert_with(|| {
            self.buckets.push(Bucket::default());
            self.buckets.len() - 1
        })
    }

    /// The node after `edge`. If there is none, this adds one for the edges in `rest`.
    fn child(&mut self, parent: Id, edge: Edge, rest: &[Edge], pattern: usize) -> Id {
        let existing = match edge {
            Edge::Byte(byte) => self.nodes[parent].child_after(byte),
            Edge::Segment => self.nodes[parent].after_segment,
        };
        existing.unwrap_or_else(|| {
            let child = self.add_node(rest, pattern);
            match edge {
                Edge::Byte(byte) => self.nodes[parent].after_byte.push((byte, child)),
                Edge::Segment => self.nodes[parent].after_segment = Some(child),
            }
            child
        })
    }

    /// Adds a node whose label is all the bytes that `edges` starts with.
    fn add_node(&mut self, edges: &[Edge], first_pattern: usize) -> Id {
        let bytes = edges.iter().map_while(|edge| match edge {
            Edge::Byte(byte) => Some(*byte),
            Edge::Segment => None,
        });
        self.nodes.push(Node { first_pattern, label: bytes.collect(), ..Node::default() });
        self.nodes.len() - 1
    }

    /// Cuts the node's label to `length`. The rest, and all that was below it, goes to a new child.
    fn split_label(&mut self, id: Id, length: usize) {
        let Some(&byte) = self.nodes[id].label.get(length) else { return };
        let mut child = core::mem::take(&mut self.nodes[id]);
        let label = child.label[..length].to_vec();
        child.label.drain(..=length);
        let after_byte = vec![(byte, self.nodes.len())];
        self.nodes[id] =
            Node { first_pattern: child.first_pattern, label, after_byte, ..Node::default() };
        self.nodes.push(child);
    }
}

impl Node {
    #[inline]
    pub(super) fn child_after(&self, byte: u8) -> Option<Id> {
        self.after_byte.iter().find(|(edge, _)| *edge == byte).map(|(_, child)| *child)
    }
}
