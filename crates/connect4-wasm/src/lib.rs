//! The WebAssembly part of the npm package in `web/`: conversions, and no logic.
//!
//! A position comes as the text that `read` gives, and an answer that is more than a number goes as
//! JSON. A column is 0 to 6, and a side is 1 for X or 2 for O. `names` is what the coach's words call
//! those two.

#![cfg(target_arch = "wasm32")]
#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is `pub`")]

mod board;
mod convert;
mod engine;
