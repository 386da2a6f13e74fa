//! Reads UTF-16 as UTF-8.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, DecoderResult, Encoding};

/// Stands for what is not UTF-16. It is not UTF-8 either, whereas U+FFFD could be meant.
const MALFORMED: u8 = 0xFF;

pub struct Transcoder<R> {
    source: R,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
}

impl<R> Transcoder<R> {
    pub fn new(source: R, encoding: &'static Encoding) -> Self {
        Self { source, decoder: Some(encoding.new_decoder_with_bom_removal()) }
    }
}

/// Each read needs room for a character, and one byte more.
impl<R: BufRead> Read for Transcoder<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let (mut written, room) = (0, out.len() - 1);
        while let (0, Some(decoder)) = (written, &mut self.decoder) {
            let bytes = self.source.fill_buf()?;
            let is_last = bytes.is_empty();
            let (outcome, read, length) =
                decoder.decode_to_utf8_without_replacement(bytes, &mut out[..room], is_last);
            self.source.consume(read);
            written = length;
            match outcome {
                DecoderResult::Malformed(..) => {
                    out[written] = MALFORMED;
                    written += 1;
                }
                DecoderResult::InputEmpty if is_last => self.decoder = None,
                _ => {}
            }
        }
        Ok(written)
    }
}
