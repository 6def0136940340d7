//! Zeroed memory for a transposition table.

use std::sync::atomic::AtomicU64;

/// Atomic words that start at zero, in pages that cost nothing until they are touched.
#[cfg(any(unix, windows))]
#[derive(Debug)]
pub(crate) struct Memory(memmap2::MmapRaw);

#[cfg(any(unix, windows))]
impl Memory {
    /// Reserves `bytes`, unless the system refuses.
    pub(crate) fn zeroed(bytes: usize) -> Option<Self> {
        // Otherwise the system counts all of it as committed, and refuses more than it has.
        let map = memmap2::MmapOptions::new()
            .len(bytes)
            .no_reserve_swap()
            .map_anon()
            .ok()?;
        // Random access is much faster in huge pages, but works without them.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Self(map.into()))
    }

    /// The memory as words.
    #[allow(unsafe_code)]
    pub(crate) fn words(&self) -> &[AtomicU64] {
        // SAFETY: the mapping is private, writable, page-aligned and initialised,
        // it lives as long as `self`, and it is reached through these atomics alone.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / 8) }
    }
}

/// Atomic words that start at zero, on the heap: WebAssembly cannot map pages.
#[cfg(not(any(unix, windows)))]
#[derive(Debug)]
pub(crate) struct Memory(Box<[AtomicU64]>);

#[cfg(not(any(unix, windows)))]
impl Memory {
    /// Allocates `bytes`, unless the allocator refuses.
    pub(crate) fn zeroed(bytes: usize) -> Option<Self> {
        bytemuck::try_zeroed_slice_box(bytes / 8).ok().map(Self)
    }

    /// The memory as words.
    pub(crate) fn words(&self) -> &[AtomicU64] {
        &self.0
    }
}
