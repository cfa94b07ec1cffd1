//! Drives the real binary. All topics share this one test program, which links once.

mod bad_input;
mod cache;
mod card_code;
mod conformance;
mod daily;
mod database;
mod deck;
mod durability;
mod exchange;
mod generation;
mod judging;
mod learner;
mod own_cards;
mod queue;
mod random_list;
mod readme;
mod released;
mod running;
mod schedule;
mod screens;
mod settings;
mod support;
mod toolchains;
mod workspace;
