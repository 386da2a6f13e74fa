//! Opens a list or a table, and refuses a file that is not text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::entry::STANDARD_INPUT;
use crate::console::Console;

pub const CHUNK_SIZE: usize = 64 << 10;

/// Why a list or a table was not read to its end.
pub enum Failure {
    Reading(io::Error),
    Writing(io::Error),
}

impl Failure {
    pub fn bad_content(message: impl Into<String>) -> Self {
        Self::Reading(io::Error::other(message.into()))
    }
}

pub struct Source {
    pub reader: BufReader<Box<dyn Read>>,
    pub is_terminal: bool,
    pub has_byte_order_mark: bool,
}

impl Source {
    /// Also starts the progress bar, which follows the reader.
    pub fn open(path: &Path, console: &mut Console) -> Result<Self, Failure> {
        let (size, is_terminal, reader): (_, _, Box<dyn Read>) =
            if path == Path::new(STANDARD_INPUT) {
                (None, io::stdin().is_terminal(), Box::new(io::stdin().lock()))
            } else {
                let file = File::open(path).map_err(Failure::Reading)?;
                let metadata = file.metadata().map_err(Failure::Reading)?;
                (metadata.is_file().then_some(metadata.len()), file.is_terminal(), Box::new(file))
            };
        // The read may wait for a slow writer, so the results so far go out first.
        console.flush().map_err(Failure::Writing)?;
        let mut reader: BufReader<Box<dyn Read>> = BufReader::with_capacity(
            CHUNK_SIZE,
            Box::new(console.start_progress(size).wrap_read(reader)),
        );
        let start = reader.fill_buf().map_err(Failure::Reading)?;
        let has_byte_order_mark = Encoding::for_bom(start).is_some();
        if let Some(reason) = why_not_text(start).filter(|_| !has_byte_order_mark) {
            return Err(Failure::bad_content(reason));
        }
        if start.is_empty() {
            // A terminal would wait for a second end of input.
            reader = BufReader::new(Box::new(io::empty()));
        }
        Ok(Self { reader, is_terminal, has_byte_order_mark })
    }
}

fn why_not_text(start: &[u8]) -> Option<&'static str> {
    let starts_with_any = |marks: &[&[u8]]| marks.iter().any(|mark| start.starts_with(mark));
    // A few controls are a few bad lines, and the other lines are still worth reading.
    let controls = start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=26 | 28..=31)).count();
    if starts_with_any(&[b"\x1F\x8B", b"\x28\xB5\x2F\xFD", b"\xFD7zXZ", b"BZh91AY"]) {
        Some("it is compressed, and not text; decompress it first")
    } else if starts_with_any(&[b"PK\x03\x04", b"\xD0\xCF\x11\xE0"]) {
        Some(
            "it is a workbook or an archive, and not text; save the sheet as CSV, and use --column",
        )
    } else if controls > 32 && controls > start.len() / 50 {
        Some("it is binary, or UTF-16 with no byte order mark; save the list as UTF-8 text")
    } else {
        None
    }
}
