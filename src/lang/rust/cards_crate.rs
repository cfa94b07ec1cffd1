//! Part of the build script.
//!
//! Compiles the built-in cards' Rust as the crate `drill_cards`, on top of the Rust harness. It is
//! apart from drill's own crate so that its integers wrap whatever drill's profile says, and so
//! that an edit of drill does not rebuild it.

use crate::{Result, entries};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::process::Command;
use std::{env, fs};

const HARNESS: &str = "src/lang/rust/harness/lib.rs";
/// Where the files are that the crate includes.
const INCLUDED: [&str; 3] = ["problems", "src/kit", "src/lang/rust/harness"];

/// `table` has the rows of `LINKED`, which name functions in `modules`.
pub fn compile(modules: &str, table: &str, out: &Path) -> Result<()> {
    let source = format!(
        "// Cards keep LeetCode's signatures and index their tables.
         #![allow(dead_code, clippy::needless_range_loop, clippy::ptr_arg)]
         pub extern crate drill_kit;
         {modules}
         /// A card's id, one of its files, and the way into that file.
         pub static LINKED: &[(&str, &str, drill_kit::EntryPoint)] = &[\n{table}];\n"
    );
    let (root, stamp) = (out.join("cards.rs"), out.join("cards.stamp"));
    let (mut harness, mut cards) = (rustc(out)?, rustc(out)?);
    harness.args(["--crate-name=drill_kit", "--edition=2021", HARNESS]);
    cards.args(["--crate-name=drill_cards", "--edition=2024", "-L"]).arg(out).arg(&root);
    cards.args(["-Clto=off", "-Cembed-bitcode=no"]);
    if env::var("PROFILE")? == "debug" {
        // With a unit for each module, a change to one card rebuilds only that one.
        cards.arg("-Ccodegen-units=100000");
        cards.arg(format!("-Cincremental={}", out.join("incremental").display()));
    }
    // Hundreds of small functions, most of them run rarely: full optimisation nearly doubles their build.
    let level = env::var("OPT_LEVEL")?;
    harness.arg(format!("-Copt-level={level}"));
    cards.arg(format!("-Copt-level={}", if level == "2" { "s" } else { &level }));
    let steps = [harness, cards];
    println!("cargo::rustc-link-search={}", out.display());

    let mut hasher = DefaultHasher::new();
    let version = Command::new(env::var("RUSTC")?).arg("-vV").output()?.stdout;
    (&source, format!("{steps:?}"), version, env::var_os("CLIPPY_ARGS")).hash(&mut hasher);
    for folder in INCLUDED {
        println!("cargo::rerun-if-changed={folder}");
        hash_rust_files(Path::new(folder), &mut hasher)?;
    }
    let fingerprint = hasher.finish().to_string();
    if fs::read_to_string(&stamp).is_ok_and(|built| built == fingerprint) {
        return Ok(());
    }
    fs::write(&stamp, "")?;
    fs::write(&root, source)?;
    for mut step in steps {
        let output = step.output()?;
        let messages = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            eprint!("{messages}");
            return Err("the cards' Rust does not compile".into());
        }
        messages.lines().for_each(|line| println!("cargo::warning={line}"));
    }
    Ok(fs::write(stamp, fingerprint)?)
}

fn rustc(out: &Path) -> Result<Command> {
    let mut rustc = Command::new(env::var("RUSTC")?);
    // Under `cargo clippy` the cards are linted too, and need no machine code.
    if cfg!(clippy) {
        println!("cargo::rerun-if-env-changed=CLIPPY_ARGS");
        rustc = Command::new(env::var("RUSTC_WORKSPACE_WRAPPER")?);
        rustc.arg(env::var("RUSTC")?).arg("--emit=metadata");
    }
    rustc.args(["--crate-type=rlib", "--target", &env::var("TARGET")?, "--out-dir"]).arg(out);
    // A panic then names a card's file as drill's messages do.
    rustc.arg(format!("--remap-path-prefix={}=", env::var("CARGO_MANIFEST_DIR")?));
    rustc.args(env::var("CARGO_ENCODED_RUSTFLAGS")?.split('\x1f').filter(|flag| !flag.is_empty()));
    rustc.args(["-Coverflow-checks=no", "-Cdebug-assertions=no"]);
    Ok(rustc)
}

fn hash_rust_files(folder: &Path, hasher: &mut impl Hasher) -> Result<()> {
    for path in entries(folder) {
        if path.is_dir() {
            hash_rust_files(&path, hasher)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            fs::read(path)?.hash(hasher);
        }
    }
    Ok(())
}
