use super::*;
use crate::sandbox::{self, Launch};
use std::io::Write;
use tempfile::tempdir;

/// A folder whose one file holds `text`, unless the cache has it already.
fn folder(cache: &Cache, key: u32, text: &str) -> PathBuf {
    cache.folder("test", key, |draft| Ok(fs::write(draft.join("file"), text)?)).unwrap()
}

fn limited(root: &Path, size_limit: u64) -> Cache {
    let mut cache = Cache::open(root).unwrap();
    cache.size_limit = size_limit;
    cache
}

fn make_older(path: &Path, seconds: u64) {
    let then = SystemTime::now() - Duration::from_secs(seconds);
    File::open(path).unwrap().set_modified(then).unwrap();
}

/// Changes the first byte, and leaves the size and the time stamp as they were.
fn damage(path: &Path) {
    let mut file = File::options().write(true).open(path).unwrap();
    let modified = file.metadata().unwrap().modified().unwrap();
    file.write_all(b"?").and_then(|()| file.set_modified(modified)).unwrap();
}

#[test]
fn a_folder_is_made_once_and_again_when_damaged() {
    let root = tempdir().unwrap();
    let file = |text| folder(&Cache::open(root.path()).unwrap(), 1, text).join("file");
    let read = |text| fs::read_to_string(file(text)).unwrap();
    assert_eq!([read("first"), read("second")], ["first", "first"]);
    damage(&file(""));
    assert_eq!(read("third"), "third");
    fs::remove_file(file("")).unwrap();
    assert_eq!(read("fourth"), "fourth");
}

#[test]
fn a_large_file_is_read_only_on_suspicion() {
    let root = tempdir().unwrap();
    let cache = Cache::open(root.path()).unwrap();
    let large = |draft: &Path| Ok(File::create(draft.join("file"))?.set_len(checksum::LARGE + 1)?);
    let file = cache.folder("test", 1, large).unwrap().join("file");
    assert!(!cache.invalidate_damaged());
    damage(&file);
    Cache::open(root.path()).unwrap().folder("test", 1, |_| unreachable!()).unwrap();
    assert!(cache.invalidate_damaged());
    assert_eq!(fs::read(folder(&cache, 1, "new").join("file")).unwrap(), b"new");
}

#[test]
fn a_failed_build_leaves_no_entry() {
    let root = tempdir().unwrap();
    let cache = Cache::open(root.path()).unwrap();
    assert!(cache.folder("test", 1, |_| anyhow::bail!("no")).is_err());
    assert_eq!(fs::read(folder(&cache, 1, "yes").join("file")).unwrap(), b"yes");
}

#[test]
fn a_value_is_kept_until_it_is_old_outdated_or_damaged() {
    let root = tempdir().unwrap();
    let cache = Cache::open(root.path()).unwrap();
    let (file, lifetime) =
        (cache.entry("test", 1).with_extension("json"), Duration::from_secs(600));
    let value = |is_current: bool, made: u32| {
        cache.value(("test", 1), lifetime, |_| is_current, || Ok(made)).unwrap()
    };
    assert_eq!([value(true, 1), value(true, 2), value(false, 3)], [1, 1, 3]);
    make_older(&file, 601);
    assert_eq!(value(true, 4), 4);
    fs::write(&file, fs::read_to_string(&file).unwrap().replacen("\"4\"", "\"9\"", 1)).unwrap();
    assert_eq!(value(true, 5), 5);
}

#[test]
fn the_least_recently_used_go_once_no_drill_has_the_cache_open() {
    let root = tempdir().unwrap();
    let (running, cache) = (limited(root.path(), 2500), limited(root.path(), 2500));
    let entries = [1, 2, 3].map(|key| folder(&cache, key, &"x".repeat(1000)));
    entries.iter().zip([30, 20, 10]).for_each(|(entry, age)| make_older(entry, age));
    folder(&running, 1, "");
    drop(cache);
    assert!(entries.iter().all(|entry| entry.exists()));
    drop(running);
    assert_eq!(entries.map(|entry| entry.exists()), [true, false, true]);
}

#[test]
fn pruning_removes_leftovers_and_nothing_that_is_not_the_caches() {
    let root = tempdir().unwrap();
    let leftovers = [
        "card-0123456789abcdef.draft",
        "card-0123456789abcdef.lock",
        ".tmpAb12Cd",
        "cases-two-sum",
    ];
    let foreign = ["drill.db", "drill.db-wal", "config.toml", "work"];
    leftovers
        .iter()
        .chain(&foreign)
        .for_each(|name| fs::write(root.path().join(name), "x").unwrap());
    folder(&limited(root.path(), 0), 1, "");
    assert_eq!(leftovers.map(|name| root.path().join(name).exists()), [false; 4]);
    assert_eq!(foreign.map(|name| root.path().join(name).exists()), [true; 4]);
}

#[test]
fn a_confined_compiler_can_fill_its_own_cache_which_counts_towards_the_limit() {
    let (root, build) = (tempdir().unwrap(), tempdir().unwrap());
    let cache = limited(root.path(), 100);
    let own = cache.for_compiler("shell", ()).unwrap();
    let compiler = Launch::new("sh").args(["-c", "printf %200s > \"$0/object\""]).arg(&own);
    assert_eq!(sandbox::compile(&compiler.also_writing_to(&own), build.path()).unwrap(), Ok(()));
    assert_eq!(
        fs::read(cache.for_compiler("shell", ()).unwrap().join("object")).unwrap().len(),
        200
    );
    drop(cache);
    assert!(!own.exists());
}

#[test]
fn only_abandoned_scratch_folders_are_swept() {
    let parent = tempdir().unwrap();
    let live = Scratch::under(parent.path()).unwrap();
    let [abandoned, foreign] =
        ["drill-scratch-killed", "drill-master"].map(|it| parent.path().join(it));
    [&abandoned, &foreign].iter().for_each(|it| fs::create_dir_all(it.join("inner")).unwrap());
    scratch::remove_abandoned(parent.path());
    assert_eq!([live.path(), &abandoned, &foreign].map(Path::exists), [true, false, true]);
}
