//! Builds the C library, and proves that it can stand in for Ada's.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::drop_in::TestRun;
use crate::manual::Page;
use crate::shell::{Run, command, root};
use crate::toolchain::installed_by_cargo;
use crate::user_project::{UserProject, published_source};

const USAGE: &str = "usage: cargo xtask c [PART]
  install FOLDER     put the libraries, the header and the pkg-config files there
  header [--update]  check that the header is what cbindgen writes, or write it
  programs           build C programs with each form of the library, and run them under Valgrind
  crate              run the tests of the crate ada-url on the library
  compare [OPTIONS]  call it and Ada's with generated input (--help for options)
  bench [OPTIONS]    time the calls of both, and show their sizes
With no part, it runs header, programs, crate and compare.";

const ADA_VERSION: &str = "4.0.0";
/// The crate `ada-url` of that version has 120 tests that it does not ignore, and 42 examples in its docs.
const ADA_TESTS: usize = 120 + 42;
const CBINDGEN: &str = "cbindgen@0.29.4";
const HEADER: &str = "bindings/c/include/ada_c.h";
const SHARED: &str = "libwhurl_c.so";
const STATIC: &str = "libwhurl_c.a";

pub fn run(arguments: &[String]) -> Result<()> {
    let words = Vec::from_iter(arguments.iter().map(String::as_str));
    match words[..] {
        [] => header(false)
            .and_then(|()| programs())
            .and_then(|()| ada_crate())
            .and_then(|()| compare(&[])),
        ["install", folder] => install(&std::path::absolute(folder)?),
        ["header"] => header(false),
        ["header", "--update"] => header(true),
        ["programs"] => programs(),
        ["crate"] => ada_crate(),
        ["compare", ref options @ ..] => compare(options),
        ["bench", ref options @ ..] => bench(options),
        _ => bail!("{USAGE}"),
    }
}

/// Builds both forms of the library, and gives their folder.
fn build() -> Result<PathBuf> {
    command("cargo build --quiet --locked --package whurl-c --profile c --target-dir target")
        .run()?;
    Ok(root().join("target/c"))
}

pub fn install(prefix: &Path) -> Result<()> {
    install_from(&build()?, prefix)
}

fn install_from(built: &Path, prefix: &Path) -> Result<()> {
    // The header has a folder of its own, so that it can be installed beside Ada's.
    let (include, lib) = (prefix.join("include/whurl"), prefix.join("lib"));
    for (file, folder) in
        [(root().join(HEADER), &include), (built.join(SHARED), &lib), (built.join(STATIC), &lib)]
    {
        // `install` makes a new file, where a copy would write into one that a running program has loaded.
        command("install -D --mode 644 --target-directory").args([folder, &file]).read()?;
    }
    // The archive has debugging data and bitcode of Rust's standard library, which no C program uses.
    command("strip --strip-debug --remove-section=.llvmbc --remove-section=.llvmcmd")
        .arg(lib.join(STATIC))
        .read()?;

    // Where both forms are installed, `-l` always finds the shared one. So the static one has a file of its own.
    let native = native_libraries()?;
    let forms = [
        ("whurl-c", format!("-L${{libdir}} -lwhurl_c\nLibs.private: {native}")),
        ("whurl-c-static", format!("${{libdir}}/{STATIC} {native}")),
    ];
    fs::create_dir_all(lib.join("pkgconfig"))?;
    for (name, libs) in forms {
        let version = env!("CARGO_PKG_VERSION");
        let text = format!(
            "prefix=${{pcfiledir}}/../..\nlibdir=${{prefix}}/lib\n\nName: {name}\n\
             Description: A URL parser with the C interface of Ada {ADA_VERSION}\nVersion: {version}\n\
             Cflags: -I${{prefix}}/include/whurl\nLibs: {libs}\n"
        );
        fs::write(lib.join(format!("pkgconfig/{name}.pc")), text)?;
    }
    Ok(())
}

/// The flags for the system's libraries that Rust's standard library needs.
fn native_libraries() -> Result<String> {
    let folder = tempfile::tempdir()?;
    let list = folder.path().join("list");
    command("rustc - --crate-type staticlib --out-dir")
        .arg(folder.path())
        .arg(format!("--print=native-static-libs={}", list.display()))
        .read()?;
    Ok(fs::read_to_string(list)?.trim().into())
}

fn header(is_update: bool) -> Result<()> {
    // cbindgen does not read macros, so the compiler expands them. Only a nightly one offers that unasked.
    let source = command(
        "cargo rustc --quiet --package whurl-c --profile check --target-dir target/c-header",
    )
    .args(["--", "-Zunpretty=expanded"])
    .env("RUSTC_BOOTSTRAP", "whurl_c")
    .read()?;
    let expanded = root().join("target/c-header/expanded.rs");
    fs::write(&expanded, source)?;
    let mut cbindgen = installed_by_cargo(CBINDGEN, "")?;
    let generated = cbindgen
        .arg("--config")
        .arg(root().join("bindings/c/cbindgen.toml"))
        .arg(expanded)
        .read()?
        + "\n";
    if is_update {
        fs::write(root().join(HEADER), &generated)?;
    }
    let is_current = fs::read_to_string(root().join(HEADER))? == generated;
    ensure!(is_current, "{HEADER} is out of date; run `cargo xtask c header --update`");
    println!("{HEADER} is what {CBINDGEN} writes");
    Ok(())
}

/// CI names a debug build in `WHURL_PROGRAMS`, which saves it an optimized one.
fn programs() -> Result<()> {
    let built = env::var_os("WHURL_PROGRAMS").map_or_else(build, |folder| Ok(folder.into()))?;
    let prefix = tempfile::tempdir()?;
    install_from(&built, prefix.path())?;
    test_installation(prefix.path())
}

/// Builds and runs the manual's program and the test, outside the checkout and with only what is under `prefix`.
pub fn test_installation(prefix: &Path) -> Result<()> {
    let exported = exported_functions(&prefix.join("lib").join(SHARED))?;
    let declared = declared_functions(&fs::read_to_string(prefix.join("include/whurl/ada_c.h"))?);
    let unmatched = Vec::from_iter(exported.symmetric_difference(&declared));
    ensure!(unmatched.is_empty(), "only the header or the library has {unmatched:?}");

    let folder = tempfile::tempdir()?;
    let shell = |line: &str| {
        let mut shell = command("sh -ec");
        shell
            .arg(line)
            .current_dir(folder.path())
            .env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig"));
        shell.env("LD_LIBRARY_PATH", prefix.join("lib"));
        shell
    };
    let manual = Page::section("docs/c.md", "## A program")?;
    fs::write(folder.path().join("main.c"), manual.block("c")?)?;
    let printed = shell(manual.block("sh")?).read()?;
    ensure!(printed == manual.block("text")?.trim(), "the manual's program printed {printed:?}");

    fs::copy(root().join("bindings/c/tests/interface.c"), folder.path().join("interface.c"))?;
    for (package, is_shared) in [("whurl-c", true), ("whurl-c-static", false)] {
        let flags = "-std=c99 -g -pthread -Wall -Wextra -Wpedantic -Werror";
        shell(&format!("cc {flags} interface.c $(pkg-config --cflags --libs {package})")).run()?;
        let loaded = shell("ldd ./a.out").read()?;
        ensure!(
            loaded.contains(SHARED) == is_shared && !loaded.contains("c++"),
            "with {package}, it loads:\n{loaded}"
        );
        // Valgrind hides AVX-512, so the program also runs by itself.
        shell("./a.out && valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=all ./a.out").run()?;
    }
    Ok(())
}

fn exported_functions(library: &Path) -> Result<BTreeSet<String>> {
    let names = command("nm --dynamic --defined-only --just-symbols").arg(library).read()?;
    Ok(names.lines().map(String::from).collect())
}

/// The names that come before an opening parenthesis, outside comments and directives.
fn declared_functions(header: &str) -> BTreeSet<String> {
    let code = header.lines().filter(|line| !line.trim_start().starts_with(['/', '#']));
    code.filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next())
        .map(String::from)
        .collect()
}

fn ada_crate() -> Result<()> {
    let project = UserProject::copy_of("ada-url", ADA_VERSION)?;
    let lib = root().join("target/c-prefix/lib");
    install(&lib.with_file_name(""))?;
    let mut test = project.cargo("test --no-fail-fast --no-default-features --features std");
    let run = TestRun::of(
        test.env("ADA_LIB_DIR", &lib).env("ADA_LIB_NAME", "whurl_c").env("LD_LIBRARY_PATH", &lib),
    )?;
    ensure!(
        run.failed.is_empty() && run.passed == ADA_TESTS,
        "{} of {ADA_TESTS} tests passed, and {:?} failed:\n{}",
        run.passed,
        run.failed,
        run.output
    );
    println!("All {ADA_TESTS} tests and doctests of ada-url {ADA_VERSION} pass with {SHARED}");
    Ok(())
}

/// Builds Ada as a shared library, with the same advantages as whurl's: one unit of code that is fully
/// optimized, exports only the C functions, and has no symbols.
fn build_ada() -> Result<PathBuf> {
    let library = root().join(format!("target/ada-{ADA_VERSION}/libada.so"));
    if !library.exists() {
        let exports = library.with_file_name("exports");
        fs::create_dir_all(library.with_file_name(""))?;
        fs::write(&exports, "{ global: ada_*; local: *; };")?;
        command("c++ -std=c++20 -O3 -DNDEBUG -DADA_INCLUDE_URL_PATTERN=0 -shared -fPIC -s")
            .args(["-fno-semantic-interposition", "-ffunction-sections", "-Wl,--gc-sections"])
            .arg(format!("-Wl,--version-script={}", exports.display()))
            .arg(published_source("ada-url", ADA_VERSION)?.join("deps/ada.cpp"))
            .arg("-o")
            .arg(&library)
            .run()
            .context("Ada needs a C++20 compiler")?;
    }
    Ok(library)
}

fn compare(options: &[&str]) -> Result<()> {
    // Where both headers are in one file, the compiler refuses a function that they declare in two ways.
    // A struct cannot be defined twice, so ours is used for those, and the comparison checks their layout.
    let ours = fs::read_to_string(root().join(HEADER))?;
    let theirs =
        fs::read_to_string(published_source("ada-url", ADA_VERSION)?.join("deps/ada_c.h"))?;
    let statements =
        theirs.lines().filter(|line| !line.starts_with(['/', '#'])).collect::<String>();
    let prototypes = Vec::from_iter(statements.split_inclusive(';').filter(|it| it.contains('(')));
    let both = root().join("target/both-headers.c");
    fs::write(&both, ours + &prototypes.join("\n"))?;
    command("cc -fsyntax-only -Werror").arg(both).read()?;
    println!("The header agrees with the {} prototypes of Ada's", prototypes.len());

    command("cargo run --quiet --release --package whurl-differential --bin c-driver --")
        .args([build()?.join(SHARED), build_ada()?])
        .args(options)
        .run()
}

fn bench(options: &[&str]) -> Result<()> {
    let libraries = [build()?.join(SHARED), build_ada()?];
    let paths = libraries.iter().map(|path| path.display().to_string());
    let options = options.iter().map(|option| option.to_string());
    crate::checks::bench(&Vec::from_iter(options.chain(["--c-libraries".into()]).chain(paths)))?;
    for library in &libraries {
        let section = command("objdump --private-headers").arg(library).read()?;
        let needed = Vec::from_iter(
            section.lines().filter_map(|line| line.trim().strip_prefix("NEEDED")).map(str::trim),
        );
        println!(
            "{}: {} KB, and needs {}",
            library.display(),
            fs::metadata(library)?.len() / 1000,
            needed.join(", ")
        );
    }
    Ok(())
}
