//! Drives the real binary. All topics share this one test program, which links once.

mod settings;
mod support;
