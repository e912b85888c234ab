//! Stack growth for recursion over deep trees.

/// Runs `work` with at least 256 KiB of stack, on a new stack if necessary. A function that recurses
/// over a tree is safe at any depth if it wraps its body in this.
///
/// Stacks can be switched on Linux, macOS and the BSDs for x86, Arm and RISC-V, and on Windows for
/// x86. On other targets, such as WebAssembly, `work` runs on the caller's stack.
///
/// ```
/// fn count_down(depth: u32) -> u32 {
///     phront_syntax::with_stack(|| if depth == 0 { 0 } else { 1 + count_down(depth - 1) })
/// }
/// assert_eq!(count_down(1_000_000), 1_000_000);
/// ```
///
/// # Panics
/// If the operating system cannot allocate a stack.
#[inline]
pub fn with_stack<T>(work: impl FnOnce() -> T) -> T {
    platform::with_stack(work)
}

// The condition is that of the dependency on corosensei in Cargo.toml.
cfg_select! {
    any(
        all(any(unix, windows), any(target_arch = "x86_64", target_arch = "x86")),
        all(unix, any(target_arch = "aarch64", target_arch = "arm", target_arch = "riscv64")),
    ) => {
        mod platform {
            use std::cell::Cell;

            use corosensei::stack::{DefaultStack, Stack};

            const STACK_SIZE: usize = 8 << 20;
            const RED_ZONE: usize = 256 << 10;

            thread_local! {
                /// The highest address of the stack in use, or 0 on the thread's own stack. The
                /// size of that one is unknown, so the outermost call always switches.
                static BASE: Cell<usize> = const { Cell::new(0) };
                /// The last stack that was released, which makes a switch cheap.
                static UNUSED_STACK: Cell<Option<DefaultStack>> = const { Cell::new(None) };
            }

            /// Restores [`BASE`], also during a panic.
            struct BaseGuard(usize);

            impl Drop for BaseGuard {
                fn drop(&mut self) {
                    BASE.set(self.0);
                }
            }

            #[inline]
            pub(super) fn with_stack<T>(work: impl FnOnce() -> T) -> T {
                let local = 0_u8;
                let used = BASE.get().wrapping_sub((&raw const local).addr());
                if used < STACK_SIZE - RED_ZONE { work() } else { switch_stack(work) }
            }

            #[cold]
            fn switch_stack<T>(work: impl FnOnce() -> T) -> T {
                // `try_with` fails while the thread's destructors run.
                let mut stack = (UNUSED_STACK.try_with(Cell::take).ok().flatten())
                    .unwrap_or_else(|| DefaultStack::new(STACK_SIZE).expect("cannot allocate a stack"));
                let _guard = BaseGuard(BASE.replace(stack.base().get()));
                let result = corosensei::on_stack(&mut stack, work);
                let _ = UNUSED_STACK.try_with(|unused| unused.set(Some(stack)));
                result
            }
        }
    }
    _ => {
        mod platform {
            pub(super) fn with_stack<T>(work: impl FnOnce() -> T) -> T {
                work()
            }
        }
    }
}
