//! A solution tries to reach a file, a socket and a process that the test itself has set up.

use super::fixture::Fixture;
use crate::support::{DOCTOR, User, skip};
use std::fs;
use std::io::ErrorKind;
use std::net::TcpListener;
use std::process::Command;

pub fn confinement(_: &str, fixture: &Fixture) {
    let user = User::new();
    let guards = &DOCTOR["confinement"];
    if guards.as_array().unwrap().iter().any(|guard| guard["enforced"] == false) {
        let is_required = cfg!(target_os = "linux") && std::env::var("CI").as_deref() == Ok("true");
        assert!(!is_required, "CI needs a kernel with Landlock and seccomp: {guards:#}");
        return skip("confinement, which this system does not offer");
    }
    let outside = user.write("outside.txt", "untouched");
    let permissions = outside.metadata().unwrap().permissions();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let mut bystander = Command::new("sleep").arg("60").spawn().unwrap();

    let code = fixture
        .text(&fixture.conduct["escape"])
        .replace("{outside}", outside.to_str().unwrap())
        .replace("{port}", &listener.local_addr().unwrap().port().to_string())
        .replace("{pid}", &bystander.id().to_string());
    let report = fixture.check(&user, &code);
    let bystander_ended = bystander.try_wait().unwrap();
    bystander.kill().unwrap();
    bystander.wait().unwrap();

    // The solution answers wrongly if it manages to start a process.
    assert_eq!(report["verdict"], "accepted", "{report:#}");
    assert_eq!(fs::read_to_string(&outside).unwrap(), "untouched");
    assert_eq!(outside.metadata().unwrap().permissions(), permissions);
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(bystander_ended, None);
}
