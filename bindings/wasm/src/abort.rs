//! Ends an operation with a JavaScript `RangeError`. `instance.ts` is the other side.

use whurl::ErrorKind;

// SAFETY: `instance.ts` gives each import a function that throws, so none returns. It never uses
// the instance again, so nothing sees the frames that were left without being dropped.
#[allow(unsafe_code)]
#[link(wasm_import_module = "whurl")]
unsafe extern "C" {
    /// The allocator calls this when the memory cannot grow. Returning a null pointer would end in
    /// a trap that gives no reason.
    #[link_name = "outOfMemory"]
    pub(crate) safe fn out_of_memory() -> !;

    #[link_name = "tooLong"]
    safe fn too_long() -> !;
}

/// Whether `result` is a success. If it failed on one of the library's limits, the operation ends:
/// the standard has no such limits, so a caller must not take that for an invalid value.
pub(crate) fn is_ok_or_abort<T>(result: Result<T, ErrorKind>) -> bool {
    if matches!(result, Err(ErrorKind::TooLong)) {
        too_long();
    }
    result.is_ok()
}
