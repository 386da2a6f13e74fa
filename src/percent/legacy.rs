//! [Percent-encoding after encoding](https://url.spec.whatwg.org/#string-percent-encode-after-encoding),
//! for documents that are not in UTF-8.

use alloc::string::String;

use super::sets::EncodeSet;

/// An output encoding. Without the `encoding` feature it can only be UTF-8, and takes no space.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Encoding {
    #[cfg(feature = "encoding")]
    legacy: Option<&'static encoding_rs::Encoding>,
}

impl Encoding {
    pub(crate) const UTF_8: Self = Self {
        #[cfg(feature = "encoding")]
        legacy: None,
    };

    #[cfg(feature = "encoding")]
    pub(crate) fn new(encoding: &'static encoding_rs::Encoding) -> Self {
        let output = encoding.output_encoding();
        Self { legacy: (output != encoding_rs::UTF_8).then_some(output) }
    }

    #[inline]
    pub(crate) fn is_utf8(self) -> bool {
        #[cfg(feature = "encoding")]
        return self.legacy.is_none();
        #[cfg(not(feature = "encoding"))]
        true
    }

    /// Appends `text` in this encoding, percent-encoded.
    #[inline]
    pub(crate) fn push_encoded(self, out: &mut String, text: &str, set: &EncodeSet) {
        self.push_encoded_up_to(usize::MAX, out, text, set);
    }

    /// Like [`Self::push_encoded`], but may stop once `out` is longer than `limit`. A legacy
    /// encoding can turn one byte into 14, so finishing a hopeless text could take gigabytes.
    #[inline]
    #[cfg_attr(not(feature = "encoding"), allow(unused_variables))]
    pub(crate) fn push_encoded_up_to(
        self,
        limit: usize,
        out: &mut String,
        text: &str,
        set: &EncodeSet,
    ) {
        #[cfg(feature = "encoding")]
        if let Some(legacy) = self.legacy {
            return push_in_legacy_encoding(limit, out, text, set, legacy);
        }
        set.escapes.append(text.as_bytes(), out);
    }
}

#[cfg(feature = "encoding")]
#[cold]
fn push_in_legacy_encoding(
    limit: usize,
    out: &mut String,
    mut text: &str,
    set: &EncodeSet,
    encoding: &'static encoding_rs::Encoding,
) {
    use core::fmt::Write;
    use encoding_rs::EncoderResult;

    // The whole text goes through one encoder, because ISO-2022-JP keeps state between characters.
    let mut encoder = encoding.new_encoder();
    let mut bytes = [0; 256];
    while out.len() <= limit {
        let (result, read, written) =
            encoder.encode_from_utf8_without_replacement(text, &mut bytes, true);
        set.escapes.append(&bytes[..written], out);
        text = &text[read..];
        match result {
            EncoderResult::InputEmpty => return,
            EncoderResult::OutputFull => {}
            // A character that the encoding lacks becomes `&#NUMBER;`, percent-encoded. Writing to
            // a `String` cannot fail.
            EncoderResult::Unmappable(c) => _ = write!(out, "%26%23{}%3B", u32::from(c)),
        }
    }
}
