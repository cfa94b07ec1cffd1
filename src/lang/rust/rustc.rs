//! Runs rustc: once a toolchain for the harness, and once for each solution.

use super::{HOOKS_FILE, newer};
use crate::cache::files_under;
use crate::lang::toolchain::{output_of, version_numbers};
use crate::lang::{Crash, CrashKind, Job, Toolchain};
use crate::sandbox::{self, Launch};
use anyhow::{Result, anyhow, bail, ensure};
use include_dir::{Dir, include_dir};
use serde::Deserialize;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

pub const PROGRAM: &str = "program";
pub const GLUE_FILE: &str = "drill_glue.rs";
/// An error to plain rustc, but with lints capped an endless loop in a constant would never stop.
const ENDLESS_CONSTANT: &str = r#""code":"long_running_const_eval""#;
const SHARED_HARNESS: &str = "libdrill_kit.so";
const MOST_ERRORS_SHOWN: usize = 3;

/// At this level, unlike 2, a solution reuses the generic code that the harness has compiled. That
/// saves a sixth of the build, and the deck's references run about 7% slower at the median.
const OPTIMISATION: &str = "-Copt-level=s";

static KIT: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/kit");
static HARNESS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/rust/harness");

pub fn ask(found: &Path) -> Result<Toolchain> {
    let paths = output_of(found, &["--print=sysroot", "--print=target-libdir"])?;
    let (sysroot, libraries) =
        paths.split_once('\n').ok_or_else(|| anyhow!("it names no library folder"))?;
    let real = Path::new(sysroot).join("bin/rustc");
    let program = if real.is_file() { real } else { found.to_owned() };
    let version = output_of(&program, &["--version"])?;
    ensure!(version_numbers(&version) >= vec![1, 75], "{version} is too old");
    let is_shared_std = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.starts_with("libstd-") && name.ends_with(std::env::consts::DLL_SUFFIX)
    };
    let has_shared_std = fs::read_dir(libraries)?.flatten().any(is_shared_std);
    Ok(Toolchain { program, version, libraries: has_shared_std.then(|| libraries.into()) })
}

fn harness(job: &Job, with_walkthroughs: bool) -> Result<PathBuf> {
    let parts = (!with_walkthroughs).then_some("--cfg=without_walkthroughs");
    let key = (job.toolchain, files_under(&KIT), files_under(&HARNESS), OPTIMISATION, parts);
    let folder = job.cache.folder("rust-harness", key, |folder| {
        // Laid out as in src/, because the harness finds the kit by its path.
        let sources = folder.join("sources");
        let (kit, harness) = (sources.join("kit"), sources.join("lang/rust/harness"));
        for (files, place) in [(&KIT, &kit), (&HARNESS, &harness)] {
            fs::create_dir_all(place)?;
            files.extract(place)?;
        }
        let flags = [
            "--crate-name=drill_kit",
            "--edition=2021",
            OPTIMISATION,
            // A second pass over all units would make the very first check a third longer.
            "-Ccodegen-units=4",
            "-Clto=off",
            "-Cembed-bitcode=no",
            "--cap-lints=allow",
        ];
        let launch =
            Launch::new(&job.toolchain.program).args(flags).args(parts).arg(harness.join("lib.rs"));
        let mut built = sandbox::compile(&launch.clone().arg("--crate-type=rlib"), folder)?;
        // rustc moves an archive between folders, which the Landlock of Linux 5.13 to 5.18 always
        // refuses. A shared library is written in its place.
        if built.as_ref().is_err_and(|printed| printed.contains("(os error 18)")) {
            let shared = launch.args(["--crate-type=dylib", "-Cprefer-dynamic"]);
            built = sandbox::compile(&shared, folder)?;
        }
        built.map_err(|printed| {
            anyhow!("{} cannot build drill's harness:\n{printed}", job.toolchain.version)
        })?;
        Ok(fs::remove_dir_all(sources)?)
    })?;
    if !folder.join(SHARED_HARNESS).exists() {
        return Ok(folder.join("libdrill_kit.rlib"));
    }
    fs::copy(folder.join(SHARED_HARNESS), job.folder.join(SHARED_HARNESS))?;
    Ok(job.folder.join(SHARED_HARNESS))
}

#[derive(Deserialize)]
struct Diagnostic {
    level: String,
    message: String,
    rendered: String,
    spans: Vec<Place>,
}

#[derive(Deserialize)]
struct Place {
    file_name: String,
    line_start: usize,
    is_primary: bool,
}

/// Builds `main.rs` in the job's folder. Messages call `own_file` by the source's name.
pub fn build(job: &Job, own_file: &str) -> Result<Result<(), Crash>> {
    let mut library = OsString::from("--extern=drill_kit=");
    library.push(harness(job, own_file == HOOKS_FILE && job.source.text.contains("walkthrough"))?);
    // Linking the standard library dynamically saves the linker most of its work. Each core
    // optimises a unit, with no second pass over them all.
    let units = std::thread::available_parallelism().map_or(1, usize::from).min(4);
    let launch = Launch::new(&job.toolchain.program)
        .args([
            "main.rs",
            "-o",
            PROGRAM,
            OPTIMISATION,
            &format!("-Ccodegen-units={units}"),
            "-Clto=off",
            "-Cembed-bitcode=no",
            "--cap-lints=allow",
            "--error-format=json",
        ])
        .arg(if job.wrapping { "-Coverflow-checks=no" } else { "-Coverflow-checks=yes" })
        .args(job.toolchain.libraries.as_ref().map(|_| "-Cprefer-dynamic"))
        .arg(library);
    let launch = match job.source.text.contains("long_running_const_eval") {
        true => launch,
        false => launch.arg("--force-warn=long_running_const_eval").failing_at(ENDLESS_CONSTANT),
    };
    // A diagnostic cannot hold this text, because its quotes would be escaped.
    let launch = match job.is_temporary {
        true => launch.arg("--json=artifacts").succeeding_at(r#""emit":"link""#),
        false => launch,
    };
    let attempt = |edition: &str| sandbox::compile(&launch.clone().arg(edition), job.folder);
    // LeetCode's edition comes first, because a file that builds as both may not run alike.
    let has_2024 = newer::has_edition_2024(job.toolchain);
    let edition = if has_2024 { "--edition=2024" } else { "--edition=2021" };
    let Err(printed) = attempt(edition)? else { return Ok(Ok(())) };
    let mut errors = errors_in(&printed);
    if errors.is_empty() {
        return Ok(Err(Crash::new(CrashKind::Compile, printed)));
    }
    if has_2024 {
        let Err(printed) = attempt("--edition=2021")? else { return Ok(Ok(())) };
        let older = errors_in(&printed);
        if !older.is_empty() && !older.iter().any(|error| error.message.contains("2024")) {
            errors = older;
        }
    }
    if errors.iter().all(|error| error.spans.is_empty()) {
        bail!(
            "rustc could not finish: {}Check that a linker (`cc`) is installed and that the disk is not full",
            errors[0].rendered
        );
    }
    let crash = describe(&errors, own_file, &job.source.name);
    let lacks = errors.iter().map(|error| newer::lack_behind(&error.message, job.toolchain));
    match lacks.collect::<Option<Vec<_>>>().and_then(|lacks| lacks.into_iter().next()) {
        Some(lack) => Err(job.unsupported(lack, crash.line)),
        None => Ok(Err(crash)),
    }
}

fn errors_in(printed: &str) -> Vec<Diagnostic> {
    let read = |line: &str| match line.contains(ENDLESS_CONSTANT) {
        true => serde_json::from_str(&line.replace("warning", "error")).ok(),
        false => serde_json::from_str::<Diagnostic>(line).ok(),
    };
    let diagnostics = printed.lines().filter_map(read);
    diagnostics
        .filter(|found| found.level == "error" && !found.message.starts_with("aborting due to"))
        .collect()
}

fn describe(errors: &[Diagnostic], own_file: &str, shown_as: &str) -> Crash {
    let is_in_glue = |error: &&Diagnostic| {
        error.spans.iter().any(|place| place.is_primary && place.file_name == GLUE_FILE)
    };
    let own: Vec<&Diagnostic> = errors.iter().filter(|error| !is_in_glue(error)).collect();
    let Some(first) = own.first() else {
        return Crash::new(
            CrashKind::Signature,
            format!("drill cannot call it: {}", errors[0].message),
        );
    };
    let renamed = |error: &&Diagnostic| {
        error.rendered.replace(&format!(" {own_file}:"), &format!(" {shown_as}:"))
    };
    let mut message: String = own.iter().take(MOST_ERRORS_SHOWN).map(renamed).collect();
    if own.len() > MOST_ERRORS_SHOWN {
        message += &format!("... and {} more\n", own.len() - MOST_ERRORS_SHOWN);
    }
    let place = first.spans.iter().find(|place| place.is_primary && place.file_name == own_file);
    Crash {
        kind: CrashKind::Compile,
        message: message.trim_end().to_owned(),
        line: place.map(|place| place.line_start),
    }
}
