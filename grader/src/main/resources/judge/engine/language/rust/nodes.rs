//! Lists and trees as tables of nodes. The types are declared in the solution's crate, which may implement traits for them.
use crate::{Read, Write};
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

pub trait ListLinks: Sized {
    fn create(value: i32, next: Option<Box<Self>>) -> Self;
    fn parts(&self) -> (i32, &Option<Box<Self>>);
}

type Tree<N> = Option<Rc<RefCell<N>>>;

pub trait TreeLinks: Sized {
    fn create(value: i32, left: Tree<Self>, right: Tree<Self>) -> Self;
    fn parts(&self) -> (i32, [&Tree<Self>; 2]);
}

#[macro_export]
macro_rules! ListNode {
    (supply) => {
        #[derive(PartialEq, Eq, Clone, Debug)]
        pub struct ListNode {
            pub val: i32,
            pub next: Option<Box<ListNode>>,
        }

        impl ListNode {
            #[inline]
            pub fn new(val: i32) -> Self {
                ListNode { val, next: None }
            }
        }
    };
    (link) => {
        impl $crate::ListLinks for ListNode {
            fn create(val: i32, next: Option<Box<Self>>) -> Self {
                ListNode { val, next }
            }

            fn parts(&self) -> (i32, &Option<Box<Self>>) {
                (self.val, &self.next)
            }
        }
    };
}

#[macro_export]
macro_rules! TreeNode {
    (supply) => {
        #[derive(PartialEq, Eq, Debug)]
        pub struct TreeNode {
            pub val: i32,
            pub left: Option<std::rc::Rc<std::cell::RefCell<Self>>>,
            pub right: Option<std::rc::Rc<std::cell::RefCell<Self>>>,
        }

        impl TreeNode {
            #[inline]
            pub fn new(val: i32) -> Self {
                TreeNode { val, left: None, right: None }
            }
        }
    };
    (link) => {
        impl $crate::TreeLinks for TreeNode {
            fn create(
                val: i32,
                left: Option<std::rc::Rc<std::cell::RefCell<Self>>>,
                right: Option<std::rc::Rc<std::cell::RefCell<Self>>>,
            ) -> Self {
                TreeNode { val, left, right }
            }

            fn parts(&self) -> (i32, [&Option<std::rc::Rc<std::cell::RefCell<Self>>>; 2]) {
                (self.val, [&self.left, &self.right])
            }
        }
    };
}

thread_local! {
    /// By their numbers in the request, less one. They are not counted as owners, which a solution could notice.
    static GIVEN: RefCell<Vec<*const ()>> = RefCell::default();
}

/// The first node's number, the values of the new nodes, and their links. Room is made for those in `GIVEN`.
fn table() -> (usize, Vec<i32>, Vec<i64>) {
    let mut sent = Vec::<i64>::read();
    let links = sent.split_off(2 + 2 * sent[1] as usize);
    let values: Vec<i32> = sent[2..].iter().step_by(2).map(|&value| value as i32).collect();
    GIVEN.with(|given| given.borrow_mut().extend(values.iter().map(|_| std::ptr::null())));
    (sent[0] as usize, values, links)
}

impl<N: ListLinks> Read for Option<Box<N>> {
    fn read() -> Self {
        table().1.into_iter().rev().fold(None, |next, value| Some(Box::new(N::create(value, next))))
    }
}

impl<N: ListLinks> Write for Option<Box<N>> {
    fn write(&self) {
        let mut sent = Vec::new();
        let mut rest = self;
        while let Some(node) = rest {
            let (value, next) = node.parts();
            sent.extend([0, i64::from(value), 1, if next.is_some() { sent.len() as i64 / 4 + 2 } else { 0 }]);
            rest = next;
        }
        sent.write()
    }
}

impl<N: TreeLinks> Read for Tree<N> {
    fn read() -> Self {
        let (first, values, links) = table();
        GIVEN.with(|given| {
            let mut given = given.borrow_mut();
            // Each number is in a live tree of this type: a child made just now, or a node of an earlier argument.
            let take = |given: &[*const ()], number: usize| {
                (number > 0).then(|| unsafe { Rc::from_raw(given[number - 1].cast::<RefCell<N>>()) })
            };
            // Children come after their parents.
            for (i, &value) in values.iter().enumerate().rev() {
                let node =
                    N::create(value, take(&given, links[2 * i] as usize), take(&given, links[2 * i + 1] as usize));
                given[first - 1 + i] = Rc::into_raw(Rc::new(RefCell::new(node))).cast();
            }
            let tree = take(&given, first);
            if values.is_empty() {
                std::mem::forget(tree.clone());
            }
            tree
        })
    }
}

impl<N: TreeLinks> Write for Tree<N> {
    fn write(&self) {
        let mut reached: Vec<_> = self.iter().cloned().collect();
        let mut places: HashMap<_, _> = reached.iter().map(|node| (Rc::as_ptr(node), 1)).collect();
        let mut sent = Vec::new();
        while let Some(node) = reached.get(sent.len() / 5).cloned() {
            let node = node.borrow();
            let (value, children) = node.parts();
            sent.extend([0, i64::from(value), 2]);
            for child in children {
                sent.push(child.as_ref().map_or(0, |child| {
                    *places.entry(Rc::as_ptr(child)).or_insert_with(|| {
                        reached.push(child.clone());
                        reached.len() as i64
                    })
                }));
            }
        }
        sent.write()
    }
}
