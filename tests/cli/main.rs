//! Drives the real binary. All topics share this one test program, which links once.

mod conformance;
mod daily;
mod database;
mod durability;
mod exchange;
mod learner;
mod queue;
mod schedule;
mod screens;
mod settings;
mod support;
mod workspace;
