//! Text on its way in and out.

use std::borrow::Cow;
use std::ffi::c_char;
use std::ptr;

/// Text that the library owns. It is valid until the object that it came from is changed or freed,
/// and every call of a setter counts as a change. `data` is null only if there is no such text, as
/// for an invalid URL. Empty text has a pointer that is not null.
#[repr(C)]
#[derive(Default)]
pub struct ada_string {
    pub data: *const c_char,
    pub length: usize,
}

/// Text that the caller owns. It is valid until it is given, unchanged, to `ada_free_owned_string`.
#[repr(C)]
#[derive(Default)]
pub struct ada_owned_string {
    data: *const c_char,
    length: usize,
}

/// Rust gives an empty string the address 1, and Go's runtime aborts when it meets such a pointer.
const EMPTY: *const c_char = c"".as_ptr();

impl From<Option<&str>> for ada_string {
    #[inline]
    fn from(text: Option<&str>) -> Self {
        match text {
            None => Self::default(),
            Some("") => Self { data: EMPTY, length: 0 },
            Some(text) => Self { data: text.as_ptr().cast(), length: text.len() },
        }
    }
}

impl From<String> for ada_owned_string {
    #[inline]
    fn from(text: String) -> Self {
        let length = text.len();
        Self {
            data: if length == 0 { EMPTY } else { Box::into_raw(text.into_boxed_str()).cast() },
            length,
        }
    }
}

/// Frees the text. It does nothing if the length is zero.
#[unsafe(no_mangle)]
unsafe extern "C" fn ada_free_owned_string(text: ada_owned_string) {
    if text.length > 0 {
        let bytes = ptr::slice_from_raw_parts_mut(text.data.cast_mut(), text.length);
        // SAFETY: the caller gives back, once, the pointer and the length of a box that was leaked above.
        drop(unsafe { Box::from_raw(bytes) });
    }
}

/// The caller's bytes. It is no reference, because they may be those of an object that is about to change.
#[derive(Clone, Copy)]
pub struct Input(*const [u8]);

impl Input {
    /// # Safety
    ///
    /// Unless `length` is zero, `data` must point to that many bytes. They must stay as they are for as
    /// long as what is read from them is in use.
    pub unsafe fn new(data: *const c_char, length: usize) -> Self {
        Self(ptr::slice_from_raw_parts(if length == 0 { EMPTY } else { data }.cast(), length))
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: `new` requires the bytes to be there, and has replaced a null pointer.
        unsafe { &*self.0 }
    }

    #[inline(always)]
    pub fn as_ascii(&self) -> Option<&str> {
        // SAFETY: ASCII is UTF-8.
        is_ascii(self.bytes()).then(|| unsafe { str::from_utf8_unchecked(self.bytes()) })
    }

    /// The text, with U+FFFD for what is not UTF-8.
    #[inline(always)]
    pub fn read(&self) -> Cow<'_, str> {
        self.as_ascii().map_or_else(|| decode(self.bytes()), Cow::Borrowed)
    }

    /// Like `read`, but it is a copy if it lies in one of `targets`, which the caller is about to change.
    #[inline(always)]
    pub fn read_apart_from<'t>(&self, mut targets: impl Iterator<Item = &'t str>) -> Cow<'_, str> {
        match targets.any(|target| target.as_bytes().as_ptr_range().contains(&self.0.cast())) {
            true => Cow::Owned(decode(self.bytes()).into_owned()),
            false => self.read(),
        }
    }
}

/// The standard library's check has loops whose ends the processor cannot predict, which cost a third
/// as much as a parse. This reads a fixed number of blocks, which overlap where the text is shorter.
#[inline(always)]
fn is_ascii(bytes: &[u8]) -> bool {
    fn in_blocks<const SIZE: usize, const COUNT: usize>(bytes: &[u8]) -> bool {
        let blocks =
            (0..COUNT).map(|index| &bytes[(index * SIZE).min(bytes.len() - SIZE)..][..SIZE]);
        let all =
            blocks.fold([0; SIZE], |all, block| std::array::from_fn(|at| all[at] | block[at]));
        all.iter().fold(0, |all, byte| all | byte).is_ascii()
    }
    match bytes.len() {
        1..4 => in_blocks::<1, 3>(bytes),
        4..16 => in_blocks::<4, 4>(bytes),
        16..=128 => in_blocks::<16, 8>(bytes),
        _ => bytes.is_ascii(),
    }
}

#[inline(never)]
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}
