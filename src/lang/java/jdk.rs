//! Finds the JDK, starts its JVM, and builds the harness once for it.

use crate::lang::toolchain::version_numbers;
use crate::lang::{Job, Toolchain};
use crate::sandbox::{self, Launch};
use anyhow::{Context, Result, anyhow, ensure};
use include_dir::{Dir, include_dir};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

static HARNESS: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/lang/java/harness");

/// Limits count the CPU time of every thread, and no run is long enough to repay the optimising
/// compiler or a parallel collector.
const BRIEF_RUN: [&str; 3] = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
const JAVAC: &str = "com.sun.tools.javac.Main";
/// Options from these could clash with drill's own.
const OPTION_VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];

/// `found` is `javac`, which a bare runtime lacks. The toolchain's program is the `java` beside it.
pub fn ask(found: &Path) -> Result<Toolchain> {
    let output = Command::new(found)
        .args(["-J-XshowSettings:properties", "-version"])
        .current_dir("/")
        .stdin(Stdio::null())
        .output()
        .context("it does not start")?;
    let settings = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", settings.trim());
    let property = |name: &str| {
        let value = |line| str::trim(line).strip_prefix(name)?.strip_prefix(" = ");
        settings.lines().find_map(value).ok_or_else(|| anyhow!("it does not tell its {name}"))
    };
    let version = property("java.version")?;
    ensure!(version_numbers(version) >= vec![17], "Java {version} is too old");
    Ok(Toolchain {
        program: Path::new(property("java.home")?).join("bin/java"),
        version: format!("Java {version}"),
        libraries: None,
    })
}

pub fn java(toolchain: &Toolchain) -> Launch {
    Launch::new(&toolchain.program).args(BRIEF_RUN)
}

/// A JVM for compiling, which unlike a solution's sees the user's environment.
pub fn compiler(toolchain: &Toolchain) -> Launch {
    // The JVM reads paths and arguments in the locale's encoding.
    let launch = java(toolchain).env("LC_ALL", "C.UTF-8");
    OPTION_VARIABLES.into_iter().fold(launch, |launch, name| launch.env(name, ""))
}

/// The option that maps javac's classes from a class data sharing archive, which saves a quarter of
/// its time. A JVM that cannot make or use one goes on without it.
pub fn shared_javac_classes(job: &Job) -> Result<OsString> {
    const LIST: &str = "javac.classlist";
    const ARCHIVE: &str = "javac.jsa";
    let made = job.cache.folder("javac-classes", job.toolchain, |folder| {
        std::fs::write(folder.join("Sample.java"), "class Sample { Runnable run = () -> {}; }")?;
        let list = compiler(job.toolchain).arg(format!("-XX:DumpLoadedClassList={LIST}"));
        let dump = compiler(job.toolchain).args([
            format!("-XX:SharedClassListFile={LIST}"),
            format!("-XX:SharedArchiveFile={ARCHIVE}"),
        ]);
        for step in [list.args([JAVAC, "Sample.java"]), dump.arg("-Xshare:dump")] {
            if sandbox::compile(&step, folder)?.is_err() {
                let _ = std::fs::remove_file(folder.join(ARCHIVE));
                break;
            }
        }
        Ok(())
    })?;
    let mut option = OsString::from("-XX:SharedArchiveFile=");
    option.push(made.join(ARCHIVE));
    Ok(option)
}

/// The class path entry that holds the harness.
pub fn harness(job: &Job) -> Result<PathBuf> {
    // Apart from the sources, which javac would otherwise find on the class path.
    const CLASSES: &str = "classes";
    let nodes = super::nodes::supplied_files(job.signature);
    let built =
        job.cache.unpacked("java-harness", (job.toolchain, &nodes), &HARNESS, |folder| {
            nodes.iter().try_for_each(|(file, text)| std::fs::write(folder.join(file), text))?;
            let javac = compiler(job.toolchain)
                .args([JAVAC, "-d", CLASSES, "-proc:none", "-XDstringConcat=inline"])
                .args(HARNESS.files().map(|file| file.path()))
                .args(nodes.iter().map(|(file, _)| file));
            sandbox::compile(&javac, folder)?.map_err(|printed| {
                anyhow!("{} cannot build drill's harness:\n{printed}", job.toolchain.version)
            })
        })?;
    ensure!(
        !built.to_string_lossy().contains(':'),
        "Java cannot use a cache with a `:` in its path; set XDG_CACHE_HOME to another folder"
    );
    Ok(built.join(CLASSES))
}
