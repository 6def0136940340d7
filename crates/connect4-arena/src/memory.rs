//! Notices in time that memory is running out.

use std::hint::black_box;

use crate::Error;

/// Enough for a few more games or positions, and then for a report.
const HEADROOM_BYTES: usize = 4 << 20;

/// Makes room for `more` items in `list`, and checks that some memory is left besides. The small
/// allocations that follow cannot fail with an error, only by ending the process.
pub(crate) fn make_room<T>(list: &mut Vec<T>, more: usize) -> Result<(), Error> {
    let mut probe = Vec::<u8>::new();
    let outcome = (list.try_reserve(more)).and_then(|()| probe.try_reserve(HEADROOM_BYTES));
    black_box(probe);
    outcome.or(Err(Error::OutOfMemory))
}
