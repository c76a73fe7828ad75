//! The real UI, driven by accessible label, and the real binary under Xvfb.

#[path = "../support/command.rs"]
mod command;
mod friends;
mod looks;
mod playing;
mod saves;
mod sharing;
mod studio;
mod support;
mod xvfb;
