//! A table in which each row has a peer of its own.

use crate::timing::{self, Entry};

pub struct Table {
    rounds: usize,
}

impl Table {
    pub fn start(rounds: usize) -> Self {
        println!(
            "| {:<44} | whurl | Peer       | Its time | Speed vs peer | Allocations |",
            "Work"
        );
        println!("|{:-<46}|------:|------------|---------:|--------------:|------------:|", "");
        Self { rounds }
    }

    /// The two entries must give the same answer for every input.
    pub fn row(&self, name: &str, peer: &str, entries: &[Box<dyn Entry + '_>], count: usize) {
        let timing = timing::measure(entries, count, self.rounds);
        let (ours, theirs, allocations) = (timing.times[0], timing.times[1], timing.allocations);
        let ratio = theirs / ours;
        println!(
            "| {name:<44} | {ours:>5.0} | {peer:<10} | {theirs:>8.0} | {ratio:>12.2}x | {allocations:>11.2} |"
        );
    }
}
