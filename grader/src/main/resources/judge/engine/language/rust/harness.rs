//! What the driver that RustDriver writes is made of. It is built once, and linked with the worker in `../forking`.
#![allow(clippy::manual_c_str_literals)] // Debian 12 has rustc 1.63, which lacks them.
use std::ffi::CString;
use std::io::Write as _;
use std::os::raw::{c_char, c_int, c_void};

/// What a solution may use without saying so. Its own names win.
pub mod prelude {
    pub use std::cell::RefCell;
    pub use std::cmp::{max, min, Ordering, Reverse};
    pub use std::collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque};
    pub use std::rc::Rc;
}

extern "C" {
    static mut judge_instance: *mut c_void;
    fn judge_integer() -> i64;
    fn judge_real() -> f64;
    fn judge_count() -> c_int;
    fn judge_text(size: *mut c_int) -> *const u8;
    fn judge_put_null();
    fn judge_put_bool(value: c_int);
    fn judge_put_integer(value: i64);
    fn judge_put_real(value: f64);
    fn judge_put_text(bytes: *const u8, size: usize);
    fn judge_put_list(size: usize);
    fn judge_fail(status: *const c_char, text: *const c_char, line: c_int) -> !;
    fn judge_start(flush: extern "C" fn()) -> c_int;
}

/// As `judge_candidate` in protocol.h.
#[repr(C)]
pub struct Candidate(pub Option<&'static u8>, pub Option<extern "C" fn()>);

extern "C" fn flush() {
    let _ = std::io::stdout().flush();
}

/// Answers the case, or returns for a whole program's main.
pub extern "C" fn start() {
    std::panic::set_hook(Box::new(|panic| {
        let payload = panic.payload();
        let said = payload.downcast_ref::<String>().map(String::as_str);
        let said = said.or_else(|| payload.downcast_ref::<&str>().copied()).unwrap_or("");
        let own = panic.location().filter(|place| place.file().ends_with("solution.rs"));
        let text = CString::new(format!("panicked: {}", said.replace('\0', " "))).unwrap_or_default();
        unsafe { judge_fail(b"crash\0".as_ptr().cast(), text.as_ptr(), own.map_or(0, |place| place.line() as c_int)) }
    }));
    unsafe { judge_start(flush) };
}

/// Keeps the object whose methods are called next.
pub fn keep<T>(object: T) {
    unsafe { judge_instance = Box::into_raw(Box::new(object)).cast() };
    ().write();
}

/// # Safety
/// `T` is the type that was kept.
pub unsafe fn kept<T>() -> &'static mut T {
    &mut *judge_instance.cast()
}

pub trait Read {
    fn read() -> Self;
}

pub trait Write {
    fn write(&self);
}

pub fn write_list(size: usize) {
    unsafe { judge_put_list(size) }
}

/// Nothing is dropped: the process ends with the case, and dropping a long list recurses.
pub fn answer<T: Write>(result: T) {
    result.write();
    std::mem::forget(result);
}

/// An argument, which a function may take by value, by reference or as a slice.
pub struct Argument<T>(std::mem::ManuallyDrop<T>);

pub trait Pass<T> {
    fn pass(self) -> T;
}

impl<T> Argument<T> {
    pub fn of(value: T) -> Self {
        Argument(std::mem::ManuallyDrop::new(value))
    }
}

impl<T: Write> Write for Argument<T> {
    fn write(&self) {
        self.0.write()
    }
}

macro_rules! pass {
    ($(<$($generic:ident $(: $bound:path)?)?> $given:ty => $taken:ty, |$value:ident| $conversion:expr;)*) => {$(
        impl<'a, $($generic $(: $bound)?)?> Pass<$taken> for &'a mut Argument<$given> {
            fn pass(self) -> $taken {
                let $value: &'a mut $given = &mut self.0;
                $conversion
            }
        }
    )*};
}

pass! {
    <T: Default> T => T, |value| std::mem::take(value);
    <T> T => &'a T, |value| value;
    <T> T => &'a mut T, |value| value;
    <T> Vec<T> => &'a [T], |value| value;
    <T> Vec<T> => &'a mut [T], |value| value;
    <> String => &'a str, |value| value;
    <> i32 => u32, |value| *value as u32;
    <> i32 => i64, |value| i64::from(*value);
    <> i32 => usize, |value| *value as usize;
    <> i64 => u32, |value| *value as u32;
    <> i64 => u64, |value| *value as u64;
}

macro_rules! read {
    ($($type:ty = $value:expr;)*) => {$(
        impl Read for $type {
            fn read() -> Self {
                unsafe { $value }
            }
        }
    )*};
}

read! {
    i32 = judge_integer() as i32;
    i64 = judge_integer();
    bool = judge_integer() != 0;
    f64 = judge_real();
    char = text().chars().next().unwrap_or_default();
    String = text();
}

unsafe fn text() -> String {
    let mut size = 0;
    let bytes = judge_text(&mut size);
    String::from_utf8_lossy(std::slice::from_raw_parts(bytes, size as usize)).into_owned()
}

impl<T: Read> Read for Vec<T> {
    fn read() -> Self {
        (0..unsafe { judge_count() }).map(|_| T::read()).collect()
    }
}

macro_rules! write_as {
    ($($($type:ty),* => |$value:ident| $put:expr;)*) => {$($(
        impl Write for $type {
            fn write(&self) {
                let $value = self;
                unsafe { $put }
            }
        }
    )*)*};
}

write_as! {
    i32, u32 => |value| judge_put_integer(i64::from(*value));
    u64, usize, isize => |value| judge_put_integer(*value as i64);
    i64 => |value| judge_put_integer(*value);
    f64 => |value| judge_put_real(*value);
    bool => |value| judge_put_bool(c_int::from(*value));
    String, &str => |value| judge_put_text(value.as_ptr(), value.len());
    char => |value| judge_put_text(value.to_string().as_ptr(), value.len_utf8());
    () => |_nothing| judge_put_null();
}

impl<T: Write> Write for Vec<T> {
    fn write(&self) {
        write_list(self.len());
        self.iter().for_each(Write::write);
    }
}

mod nodes;
pub use nodes::{ListLinks, TreeLinks};
