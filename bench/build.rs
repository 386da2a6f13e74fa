//! Compiles `ada_direct.cpp` against the header that the `ada-url` crate ships.

use std::path::Path;
use std::process::Command;

fn main() {
    let target = std::env::var("TARGET").expect("Cargo sets TARGET");
    let metadata = Command::new(env!("CARGO"))
        .args(["metadata", "--format-version=1", "--filter-platform", &target])
        .output()
        .expect("cargo runs");
    let metadata: serde_json::Value =
        serde_json::from_slice(&metadata.stdout).expect("cargo prints JSON");
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let ada =
        packages.find(|package| package["name"] == "ada-url").expect("ada-url is a dependency");
    let manifest = Path::new(ada["manifest_path"].as_str().expect("a package has a manifest"));

    println!("cargo::rerun-if-changed=ada_direct.cpp");
    cc::Build::new()
        .cpp(true)
        .std("c++20")
        .define("ADA_INCLUDE_URL_PATTERN", "0")
        .include(manifest.with_file_name("deps"))
        .file("ada_direct.cpp")
        .compile("ada_direct");
}
