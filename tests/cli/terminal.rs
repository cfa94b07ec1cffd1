//! drill on a terminal of its own.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::null_mut;
use std::time::{Duration, Instant};

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Terminal {
    master: File,
    child: Child,
    unread: Vec<u8>,
}

impl Terminal {
    /// With no colour and no pager, unless `command` sets them.
    pub fn open(mut command: Command, columns: u16, rows: u16) -> Terminal {
        let (mut master, mut slave) = (0, 0);
        let mut size = libc::winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        // SAFETY: the pointers are valid, and each new descriptor gets one owner.
        let [master, slave] = unsafe {
            let opened =
                libc::openpty(&mut master, &mut slave, null_mut(), null_mut(), &raw mut size);
            assert_eq!(opened, 0);
            [master, slave].map(|descriptor| {
                libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC);
                File::from_raw_fd(descriptor)
            })
        };
        for (name, value) in [("NO_COLOR", "1"), ("DRILL_PAGER", ""), ("TERM", "xterm")] {
            if command.get_envs().all(|(set, _)| set != name) {
                command.env(name, value);
            }
        }
        command.stdin(slave.try_clone().unwrap()).stdout(slave).stderr(std::process::Stdio::null());
        // SAFETY: both calls are safe between fork and exec.
        unsafe {
            command.pre_exec(|| {
                libc::setsid();
                libc::ioctl(0, libc::TIOCSCTTY as _, 0);
                Ok(())
            });
        }
        Terminal { master, child: command.spawn().unwrap(), unread: Vec::new() }
    }

    /// False once the program has closed the terminal.
    fn read_more(&mut self) -> bool {
        let mut waiting =
            libc::pollfd { fd: self.master.as_raw_fd(), events: libc::POLLIN, revents: 0 };
        // SAFETY: one valid entry.
        let ready = unsafe { libc::poll(&mut waiting, 1, PATIENCE.as_millis() as i32) };
        assert!(ready > 0, "nothing came after: {}", self.text());
        let mut buffer = [0; 4096];
        let count = self.master.read(&mut buffer).unwrap_or(0);
        self.unread.extend(&buffer[..count]);
        count > 0
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(&self.unread).replace('\r', "")
    }

    /// What was written since the last call, once that includes `text`.
    pub fn until(&mut self, text: &str) -> String {
        while !self.text().contains(text) {
            assert!(self.read_more(), "`{text}` is missing from: {}", self.text());
        }
        let seen = self.text();
        self.unread.clear();
        seen
    }

    pub fn is_raw(&self) -> bool {
        // SAFETY: zero is a valid `termios`, and the call fills it.
        let mut settings: libc::termios = unsafe { std::mem::zeroed() };
        assert_eq!(unsafe { libc::tcgetattr(self.master.as_raw_fd(), &mut settings) }, 0);
        settings.c_lflag & libc::ICANON == 0
    }

    /// Waits for the program to ask for a key.
    pub fn press(&mut self, key: &str) {
        let start = Instant::now();
        while !self.is_raw() {
            assert!(start.elapsed() < PATIENCE);
            std::thread::sleep(Duration::from_millis(10));
        }
        self.master.write_all(key.as_bytes()).unwrap();
    }

    /// The rest of the output, and the exit code.
    pub fn finish(&mut self) -> (String, Option<i32>) {
        while self.read_more() {}
        (self.text(), self.child.wait().unwrap().code())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
