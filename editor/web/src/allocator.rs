//! Rust and Lua's C library have one memory, so they must have one allocator.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};

/// What `malloc` and `realloc` promise.
const ALIGNMENT: usize = 16;

unsafe extern "C" {
    fn aligned_alloc(alignment: usize, size: usize) -> *mut u8;
    fn realloc(block: *mut u8, size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

// SAFETY: each block comes from the C library with its layout's size and alignment, and goes back there once.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { aligned_alloc(layout.align(), layout.size()) }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        unsafe { free(block) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if layout.align() <= ALIGNMENT {
            return unsafe { realloc(block, size) };
        }
        let moved = unsafe { aligned_alloc(layout.align(), size) };
        if !moved.is_null() {
            unsafe {
                moved.copy_from_nonoverlapping(block, layout.size().min(size));
                free(block);
            }
        }
        moved
    }
}
