//! Runs wasm-bindgen's post-processing, at the version in `Cargo.lock`.
//!
//! It is apart from `xtask` so that the other chores need not compile it.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::{Bindgen, Output};

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        bail!("usage: whurl-bindgen MODULE.wasm OUTPUT_FOLDER");
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name("whurl")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    remove_panic_messages(&mut output);
    output.emit(folder)
}

/// The module's panic handler traps without reading the message, so whatever leads to a panic can
/// trap at once. That includes `Debug`, which only messages use, and the function table keeps alive.
fn remove_panic_messages(output: &mut Output) {
    const PANIC_CODE: [&str; 8] = [
        "core::panicking::",
        "core::str::slice_error_fail",
        "core::slice::index::slice_index_fail",
        "core::option::expect_failed",
        "core::option::unwrap_failed",
        "core::result::unwrap_failed",
        "::fmt::Debug",
        "::fmt::builders::",
    ];
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if PANIC_CODE.iter().any(|part| name.contains(part)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
