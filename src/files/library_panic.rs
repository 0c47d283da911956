//! Catching the panic of a library that has no other way to fail.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
}

/// The result of `step`, or `None` if it panics. The panic is not printed.
pub fn catch<T>(step: impl FnOnce() -> T) -> Option<T> {
    static SILENCED: Once = Once::new();
    SILENCED.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !is_being_caught() {
                report(panic);
            }
        }));
    });
    IS_CATCHING.set(true);
    let result = panic::catch_unwind(AssertUnwindSafe(step));
    IS_CATCHING.set(false);
    result.ok()
}

/// Whether a panic on this thread would be caught, so that a panic hook should do nothing.
pub fn is_being_caught() -> bool {
    IS_CATCHING.get()
}
