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
    remove_debug_formatting(&mut output);
    output.emit(folder)
}

/// The module names `Debug` only in panic messages, which its panic handler never reads. The
/// function table would keep that code alive all the same.
fn remove_debug_formatting(output: &mut Output) {
    const DEBUG_CODE: [&str; 2] = ["::fmt::Debug", "::fmt::builders::"];
    for function in output.wasm_mut().funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if DEBUG_CODE.iter().any(|part| name.contains(part)) {
            let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
