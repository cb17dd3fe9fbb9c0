//! The small module that unpacks the engine in a browser, for `www/engine/lzma.ts`. It is used once
//! and dropped, so it frees nothing and has no bindings.
#![cfg(target_arch = "wasm32")]
#![no_std]

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32;
use core::slice;

use lzma_rust2::{LzmaReader, Read};

const PAGE: usize = 65_536;
const HEADER: usize = 13;

struct FreshPages;

// SAFETY: each allocation gets pages of its own, which are aligned for anything.
unsafe impl GlobalAlloc for FreshPages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match wasm32::memory_grow(0, layout.size().div_ceil(PAGE)) {
            usize::MAX => core::ptr::null_mut(),
            first => (first * PAGE) as *mut u8,
        }
    }

    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

#[global_allocator]
static ALLOCATOR: FreshPages = FreshPages;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    wasm32::unreachable()
}

/// Unpacks the `packed` bytes at `start` into the `unpacked` bytes after them. It traps if it cannot.
///
/// # Safety
///
/// Nothing else may be using those bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn unpack(start: *mut u8, packed: usize, unpacked: usize) {
    let (from, to) =
        unsafe { slice::from_raw_parts_mut(start, packed + unpacked) }.split_at_mut(packed);
    // The options of `tools/pack`. Reading them from the header would make this module larger.
    let reader = LzmaReader::new(&from[HEADER..], unpacked as u64, 3, 0, 0, 1 << 20, None);
    let Ok(mut reader) = reader else { wasm32::unreachable() };
    // A browser can only switch to the optimized code of a function between calls.
    for part in to.chunks_mut(4096) {
        assert!(reader.read_exact(part).is_ok());
    }
}
