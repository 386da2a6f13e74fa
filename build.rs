//! Turns on the kernel for AVX-512 where the compiler has its intrinsics, which is from Rust 1.89 on.
//! A build that does not run this script only goes without that kernel.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is_x86_64 = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "x86_64");
    let has_sse2 = env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|all| all.contains("sse2"));
    if is_x86_64 && has_sse2 && minor_version_of_rustc().is_some_and(|minor| minor >= 89) {
        println!("cargo::rustc-cfg=whurl_avx512");
    }
}

fn minor_version_of_rustc() -> Option<u32> {
    let output = Command::new(env::var_os("RUSTC")?).arg("--version").output().ok()?;
    str::from_utf8(&output.stdout).ok()?.split('.').nth(1)?.parse().ok()
}
