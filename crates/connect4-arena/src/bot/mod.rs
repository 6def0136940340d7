//! Any program as a contestant.

mod clock;
mod command;
mod interrupt;
mod process;
mod protocol;
mod trial;

pub use clock::{Clock, Shutdown};
pub use command::{BotCommand, ParseCommandError};
pub use interrupt::Interrupt;
pub use protocol::Bot;
