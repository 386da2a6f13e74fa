//! The tries that hold the keys of a set's patterns.
//!
//! Where a key ends, there is a [`Bucket`]. It has the patterns that need no further key, and the
//! tries for the next keys of the others. So a trie of hosts leads to a trie of paths for each host.

use alloc::vec;
use alloc::vec::Vec;

use smallvec::{SmallVec, smallvec};

use super::key::{self, Edge, Key, Reading};
use crate::pattern::UrlPattern;

/// An index into [`Index::nodes`], [`Index::buckets`] or the patterns of the set.
///
/// A search spends most of its time waiting for memory. So these are small, and the short lists
/// below are stored in place.
pub(super) type Id = u32;

#[derive(Clone)]
pub(super) struct Index {
    nodes: Vec<Node>,
    /// A search starts at the first.
    buckets: Vec<Bucket>,
}

#[derive(Clone, Default)]
pub(super) struct Bucket {
    /// The patterns that a URL which gets here may match, in the order of the set.
    pub(super) candidates: SmallVec<[Candidate; 2]>,
    pub(super) tries: SmallVec<[(Reading, Id); 2]>,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) pattern: Id,
    /// See [`key::Route::is_proof`].
    pub(super) is_proven: bool,
}

#[derive(Clone, Default)]
pub(super) struct Node {
    /// The first pattern of the set that is found at or below this node.
    pub(super) first_pattern: Id,
    /// The bytes that must follow the edge to this node, in the order that they are read.
    pub(super) label: SmallVec<[u8; 16]>,
    /// The bytes that can come after the label, and the node that each leads to.
    next_bytes: SmallVec<[u8; 16]>,
    after_byte: SmallVec<[Id; 4]>,
    /// How many keys lead through this node.
    keys: u32,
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
    #[inline]
    pub(super) fn node(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }

    #[inline]
    pub(super) fn bucket(&self, id: Id) -> &Bucket {
        &self.buckets[id as usize]
    }

    /// Adds the pattern that has this position in the set, which is higher than any before.
    pub(super) fn insert(&mut self, position: Id, pattern: &UrlPattern) {
        for route in key::routes_of(pattern) {
            let bucket = route.keys.iter().fold(0, |at, key| self.insert_key(at, key, position));
            let candidates = &mut self.buckets[bucket as usize].candidates;
            if candidates.last().is_none_or(|last| last.pattern != position) {
                candidates.push(Candidate { pattern: position, is_proven: route.is_proof });
            }
        }
    }

    /// Adds `key` to the bucket's trie for its reading, and gives the bucket that it leads to.
    fn insert_key(&mut self, bucket: Id, key: &Key, pattern: Id) -> Id {
        let tries = &self.buckets[bucket as usize].tries;
        let root = tries.iter().find(|(reading, _)| *reading == key.reading).map(|(_, root)| *root);
        let mut id = root.unwrap_or_else(|| {
            let root = self.add_node(&key.edges, pattern);
            self.buckets[bucket as usize].tries.push((key.reading, root));
            root
        });
        let mut edges = key.edges.as_slice();
        loop {
            let label = &self.nodes[id as usize].label;
            let shared =
                label.iter().zip(edges).take_while(|(a, b)| Edge::Byte(**a) == **b).count();
            self.split_label(id, shared);
            let Some((&edge, rest)) = edges[shared..].split_first() else { break };
            let child = self.child(id, edge, rest, pattern);
            self.count_key(id, child);
            (id, edges) = (child, rest);
        }
        let node = &mut self.nodes[id as usize];
        *(if key.is_open { &mut node.open } else { &mut node.closed }).get_or_insert_with(|| {
            self.buckets.push(Bucket::default());
            self.buckets.len() as Id - 1
        })
    }

    /// The node after `edge`. If there is none, this adds one for the edges in `rest`.
    fn child(&mut self, parent: Id, edge: Edge, rest: &[Edge], pattern: Id) -> Id {
        let existing = match edge {
            Edge::Byte(byte) => self.nodes[parent as usize].child_after(byte),
            Edge::Segment => self.nodes[parent as usize].after_segment,
        };
        existing.unwrap_or_else(|| {
            let child = self.add_node(rest, pattern);
            match edge {
                Edge::Byte(byte) => {
                    self.nodes[parent as usize].next_bytes.push(byte);
                    self.nodes[parent as usize].after_byte.push(child);
                }
                Edge::Segment => self.nodes[parent as usize].after_segment = Some(child),
            }
            child
        })
    }

    /// Notes that one more key leads through `child`. The children with the most keys stay first,
    /// since a search most likely wants one of those.
    fn count_key(&mut self, parent: Id, child: Id) {
        self.nodes[child as usize].keys += 1;
        let siblings = &self.node(parent).after_byte;
        let Some(from) = siblings.iter().position(|&other| other == child) else { return };
        let to =
            siblings[..from].partition_point(|&it| self.node(it).keys >= self.node(child).keys);
        let parent = &mut self.nodes[parent as usize];
        parent.next_bytes.swap(from, to);
        parent.after_byte.swap(from, to);
    }

    /// Adds a node whose label is all the bytes that `edges` starts with.
    fn add_node(&mut self, edges: &[Edge], first_pattern: Id) -> Id {
        let bytes = edges.iter().map_while(|edge| match edge {
            Edge::Byte(byte) => Some(*byte),
            Edge::Segment => None,
        });
        self.nodes.push(Node { first_pattern, label: bytes.collect(), ..Node::default() });
        self.nodes.len() as Id - 1
    }

    /// Cuts the node's label to `length`. The rest, and all that was below it, goes to a new child.
    fn split_label(&mut self, id: Id, length: usize) {
        let Some(&byte) = self.nodes[id as usize].label.get(length) else { return };
        let mut child = core::mem::take(&mut self.nodes[id as usize]);
        let label = child.label[..length].into();
        child.label.drain(..=length);
        let (next_bytes, after_byte) = (smallvec![byte], smallvec![self.nodes.len() as Id]);
        self.nodes[id as usize] = Node {
            first_pattern: child.first_pattern,
            keys: child.keys,
            label,
            next_bytes,
            after_byte,
            ..Node::default()
        };
        self.nodes.push(child);
    }
}

impl Node {
    #[inline]
    pub(super) fn child_after(&self, byte: u8) -> Option<Id> {
        Some(self.after_byte[self.next_bytes.iter().position(|&next| next == byte)?])
    }
}
