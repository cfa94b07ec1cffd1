//! Runs Go's programs, with none of the user's Go settings.

use crate::lang::Toolchain;
use crate::lang::toolchain::{output_of, version_numbers};
use crate::sandbox::{self, Launch};
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;

pub const PROGRAM: &str = "program";
/// Tells the compiler and the linker where each package is.
pub const PACKAGE_LIST: &str = "importcfg";
const ARCHIVE: &str = "main.a";

/// Before Go 1.22 the rounds of a loop share one variable, so right code could give wrong answers.
const OLDEST: [u32; 2] = [1, 22];

/// Go takes an empty variable for an unset one. With no home it keeps no telemetry.
const CLEARED: &str = "GOFLAGS GOOS GOARCH GOAMD64 GOARM64 GOEXPERIMENT GOFIPS140 GODEBUG \
    GOCACHEPROG GOTMPDIR GOMODCACHE GO111MODULE HOME XDG_CONFIG_HOME";
const SETTINGS: [(&str, &str); 5] = [
    ("GOENV", "off"),
    ("GOWORK", "off"),
    ("GOPROXY", "off"),
    ("GOTOOLCHAIN", "local"),
    ("CGO_ENABLED", "0"),
];

pub fn ask(found: &Path) -> Result<Toolchain> {
    let answer = output_of(found, &["env", "GOVERSION", "GOROOT", "GOTOOLDIR"])?;
    let [version, root, tools] = answer.lines().collect::<Vec<_>>()[..] else {
        bail!("it does not give its version");
    };
    let version = format!("Go {}", version.trim_start_matches("go"));
    ensure!(version_numbers(&version)[..] >= OLDEST[..], "{version} is too old");
    Ok(Toolchain {
        program: Path::new(root).join("bin/go"),
        version,
        libraries: Some(tools.into()),
    })
}

pub struct Tools<'a> {
    pub toolchain: &'a Toolchain,
    root: &'a Path,
    folder: &'a Path,
}

impl<'a> Tools<'a> {
    pub fn of(toolchain: &'a Toolchain) -> Result<Tools<'a>> {
        let found = toolchain.program.ancestors().nth(2).zip(toolchain.libraries.as_deref());
        let (root, folder) = found.context("Go does not say where it is; reinstall it")?;
        Ok(Tools { toolchain, root, folder })
    }

    /// Whether the standard library has a package at this import path.
    pub fn has_package(&self, path: &str) -> bool {
        let is_plain = |part: &str| {
            !matches!(part, "" | "cmd" | "internal" | "vendor" | "builtin")
                && part.bytes().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit())
        };
        let files = || self.root.join("src").join(path).read_dir().into_iter().flatten().flatten();
        path.split('/').all(is_plain)
            && files().any(|file| file.path().extension().is_some_and(|it| it == "go"))
    }

    pub fn go(&self) -> Launch {
        self.launch(&self.toolchain.program)
    }

    /// Compiles these files of `folder` as package `main`. The inner error is what was printed.
    pub fn compile(&self, files: &[&str], folder: &Path) -> Result<Result<(), String>> {
        let compile = self.tool("compile").args(["-p", "main", "-complete", "-dwarf=false"]);
        // With -e it goes on past ten errors, so that every unused import is named.
        sandbox::compile(&compile.args(["-e", "-pack", "-o", ARCHIVE]).args(files), folder)
    }

    /// Makes [`PROGRAM`] of what [`Tools::compile`] left in `folder`.
    pub fn link(&self, folder: &Path) -> Result<Result<(), String>> {
        let link = self.tool("link").args(["-s", "-w", "-buildmode=exe", "-o", PROGRAM, ARCHIVE]);
        sandbox::compile(&link, folder)
    }

    fn tool(&self, name: &str) -> Launch {
        // They end long before collecting garbage would pay.
        let launch = self.launch(&self.folder.join(name)).env("GOGC", "off");
        launch.env("GOMEMLIMIT", "1GiB").args(["-importcfg", PACKAGE_LIST])
    }

    fn launch(&self, program: &Path) -> Launch {
        let settings = CLEARED.split(' ').map(|name| (name, "")).chain(SETTINGS);
        let launch = Launch::new(program).env("GOROOT", self.root);
        settings.fold(launch, |launch, (name, value)| launch.env(name, value))
    }
}
