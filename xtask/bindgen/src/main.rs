//! Runs wasm-bindgen's post-processing, at the version in `Cargo.lock`, and writes the library's
//! percent-encode sets and the numbers of its setters for JavaScript.
//!
//! It is apart from `xtask` so that the other chores need not compile it.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::{Bindgen, Output};
use whurl::dom::Setter;
use whurl::percent;

fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [module, folder, name] = &arguments[..] else {
        bail!("usage: whurl-bindgen MODULE.wasm OUTPUT_FOLDER NAME");
    };
    let mut output = Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate_output()?;
    remove_panic_messages(&mut output);
    output.emit(folder)?;
    Ok(fs::write(Path::new(folder).join("facts.d.ts"), encode_sets() + &setters())?)
}

/// An enum with the printable ASCII of each set. The build puts each member in the place of its name.
fn encode_sets() -> String {
    use percent::{FORM_URLENCODED, FRAGMENT, PATH, SPECIAL_QUERY};
    let sets = [
        ("Path", PATH),
        ("SpecialQuery", SPECIAL_QUERY),
        ("Fragment", FRAGMENT),
        ("Form", FORM_URLENCODED),
    ];
    let members = sets.map(|(name, set)| {
        let is_member = |c: &char| percent::encode(&c.to_string(), set).len() > 1;
        format!("  {name} = {:?},\n", String::from_iter(('!'..='~').filter(is_member)))
    });
    format!("export enum EncodeSet {{\n{}}}\n", members.concat())
}

/// The setters in the order of `Setter::ALL`, whose indices the modules take.
fn setters() -> String {
    let members = Setter::ALL.map(|setter| format!("{setter:?}")).join(", ");
    let names = Setter::ALL.map(Setter::name).join(" ");
    format!(
        "export enum Setter {{ {members} }}\nexport enum SetterNames {{ InOrder = {names:?} }}\n"
    )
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
    let mut segments = Vec::from_iter(output.wasm().data.iter().map(|segment| segment.id()));
    for id in segments.drain(..) {
        let segment = output.wasm_mut().data.get_mut(id);
        blank_panic_locations(&mut segment.value);
    }
}

/// Fills the file names, lines and columns of panics with zeros, which compress to nothing.
fn blank_panic_locations(data: &mut [u8]) {
    /// The linker puts the constants here, after the stack. No other segment has a location.
    const ADDRESS: usize = 1 << 20;
    const LOCATION_SIZE: usize = 16;
    let mut blanks = Vec::new();
    for (index, location) in data.windows(LOCATION_SIZE).step_by(4).enumerate() {
        // A location is the address and the length of a file's name, and then a line and a column.
        let words = location.as_chunks().0;
        let [address, length] = [0, 1].map(|at| u32::from_le_bytes(words[at]) as usize);
        let Some(name) = address.checked_sub(ADDRESS).map(|start| start..start + length) else {
            continue;
        };
        let is_path = |name: &[u8]| {
            name.ends_with(b".rs") && name.contains(&b'/') && name.iter().all(u8::is_ascii_graphic)
        };
        if data.get(name.clone()).is_some_and(is_path) {
            blanks.extend([name, 4 * index..4 * index + LOCATION_SIZE]);
        }
    }
    blanks.into_iter().for_each(|range| data[range].fill(0));
}
