//! Turns offsets in the text that the state machine read into offsets in the input as it was given,
//! before it was trimmed and lost its tabs and newlines.

use alloc::vec::Vec;
use core::ops::Range;

use super::input::TAB_OR_NEWLINE;
use crate::scan;

pub(crate) struct SourceMap {
    /// What trimming left of the original.
    kept: Range<usize>,
    original_length: usize,
    /// The runs of tabs and newlines inside `kept`, in order.
    gaps: Vec<Gap>,
}

/// A run of tabs and newlines that was removed.
struct Gap {
    /// Where the run was, in the machine's input.
    at: u32,
    /// How many bytes this run and those before it had.
    removed: u32,
}

impl SourceMap {
    pub(super) fn new(original: &str, kept: Range<usize>) -> Self {
        let bytes = &original.as_bytes()[kept.clone()];
        let (mut gaps, mut removed) = (Vec::new(), 0);
        let mut start = scan::find(bytes, 0, TAB_OR_NEWLINE);
        while start < bytes.len() {
            let length =
                bytes[start..].iter().take_while(|&&byte| TAB_OR_NEWLINE.contains(byte)).count();
            gaps.push(Gap { at: (start - removed) as u32, removed: (removed + length) as u32 });
            removed += length;
            start = scan::find(bytes, start + length, TAB_OR_NEWLINE);
        }
        Self { kept, original_length: original.len(), gaps }
    }

    pub(crate) fn offset(&self, offset: usize) -> usize {
        let gaps_before = &self.gaps[..self.gaps.partition_point(|gap| gap.at as usize <= offset)];
        self.kept.start + offset + gaps_before.last().map_or(0, |gap| gap.removed as usize)
    }

    /// Maps both ends of `range`. The result includes the tabs and newlines inside the range,
    /// but not those around it.
    pub(crate) fn range(&self, range: Range<usize>) -> Range<usize> {
        let start = self.offset(range.start);
        start..if range.is_empty() { start } else { self.offset(range.end - 1) + 1 }
    }

    /// What was trimmed from the start, and then from the end, if anything was.
    pub(crate) fn trimmed(&self) -> impl Iterator<Item = Range<usize>> + use<> {
        [0..self.kept.start, self.kept.end..self.original_length]
            .into_iter()
            .filter(|range| !range.is_empty())
    }

    /// The first run of tabs and newlines that trimming left.
    pub(crate) fn first_gap(&self) -> Option<Range<usize>> {
        let gap = self.gaps.first()?;
        let start = self.kept.start + gap.at as usize;
        Some(start..start + gap.removed as usize)
    }
}
