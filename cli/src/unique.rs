//! The memory of `--unique`.

use std::collections::HashSet;
use std::hash::{BuildHasher, Hash, RandomState};

/// Keeps a 128-bit digest of each result, so that memory does not depend on how long URLs are. The
/// digests have random keys, so no list can be made to collide.
#[derive(Default)]
pub struct Seen {
    digests: HashSet<[u64; 2]>,
    keys: [RandomState; 2],
}

impl Seen {
    /// Remembers `result`, and says whether it is new.
    pub fn insert(&mut self, result: impl Hash) -> bool {
        self.digests.insert(self.keys.each_ref().map(|key| key.hash_one(&result)))
    }
}
