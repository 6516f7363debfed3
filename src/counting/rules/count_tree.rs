//! An ordered map whose copies share their memory.
//!
//! It is a B-tree with each node behind an [`Arc`]. A clone copies only the pointer to the root. A
//! change copies the nodes between the root and its key, and only those that a clone still holds.
//!
//! Full nodes are split and empty ones dropped, but thin ones are not merged. Each further level
//! takes 16 times as many insertions to fill, so no recursion here goes more than 17 calls deep.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::{fmt, iter};

/// A node with this many entries or children is split in two. Most games fit in one leaf.
const FULL: usize = 32;

/// A count for every `u64` key, which is 0 until it is set. The counts must add up to a `u64`.
///
/// Cloning takes constant time, and looking up or setting a key takes logarithmic time.
///
/// A tree can also stand for *gaps* in the numbers 0, 1, 2 ..., which must not overlap. Each key is
/// then the start of a gap, and its count is the width. The tree `{1: 1, 3: 2}` leaves out 1, 3 and
/// 4, so the numbers that it leaves *free* are 0, 2, 5, 6 and so on.
#[derive(Clone)]
pub(crate) struct CountTree {
    /// A tree has no root, and so no allocation, until a key is set.
    root: Option<Arc<Node>>,
}

impl CountTree {
    pub const EMPTY: Self = Self { root: None };

    /// How many keys have a count other than 0.
    #[inline]
    pub fn len(&self) -> usize {
        self.root.as_ref().map_or(0, |root| root.len)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn get(&self, key: u64) -> u64 {
        self.root.as_ref().map_or(0, |root| root.get(key))
    }

    /// Sets the count of `key`, and returns the count that it had.
    pub fn set(&mut self, key: u64, count: u64) -> u64 {
        let shared = self.root.get_or_insert_with(|| Node::new(Items::Entries(Vec::new())));
        let root = Arc::make_mut(shared);
        let before = root.set(key, count);
        if let Some(upper) = root.split_if_full() {
            *shared = Node::new(Items::Children(vec![shared.clone(), upper]));
        }
        while let Some(child) = shared.only_child() {
            *shared = child;
        }
        before
    }

    /// The keys whose counts are not 0, ascending, with those counts.
    pub fn iter(&self) -> impl Iterator<Item = (&u64, &u64)> {
        let mut passed = 0;
        let leaves = iter::from_fn(move || {
            let leaf = self.root.as_ref()?.leaf_after(passed)?;
            passed += leaf.len();
            Some(leaf)
        });
        leaves.flatten().map(|entry| (&entry.key, &entry.count))
    }

    /// The free number that has `rank` free numbers below it.
    #[inline]
    pub fn nth_free(&self, rank: u64) -> u64 {
        self.root.as_ref().map_or(rank, |root| root.skip_gaps(rank))
    }

    /// How many free numbers are below `end`.
    #[inline]
    pub fn free_below(&self, end: u64) -> u64 {
        end - self.root.as_ref().map_or(0, |root| root.covered_below(end))
    }
}

/// The shape of a tree depends on the order of its changes, so only the entries are compared.
impl PartialEq for CountTree {
    fn eq(&self, other: &Self) -> bool {
        match (&self.root, &other.root) {
            (Some(ours), Some(theirs)) if Arc::ptr_eq(ours, theirs) => true,
            _ => self.len() == other.len() && self.iter().eq(other.iter()),
        }
    }
}

impl Eq for CountTree {}

impl Hash for CountTree {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.len().hash(state);
        for entry in self.iter() {
            entry.hash(state);
        }
    }
}

impl fmt::Debug for CountTree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

/// Some neighbouring entries, with a summary that lets a search pass them all at once.
#[derive(Clone)]
struct Node {
    first_key: u64,
    /// How many entries there are, in this node or below it.
    len: usize,
    /// The sum of their counts.
    total: u64,
    items: Items,
}

/// What a leaf or a branch holds, by ascending key. Only a root that is a leaf may be empty.
#[derive(Clone)]
enum Items {
    Entries(Vec<Entry>),
    Children(Vec<Arc<Node>>),
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    count: u64,
}

impl Node {
    fn new(items: Items) -> Arc<Self> {
        let mut node = Self { first_key: 0, len: 0, total: 0, items };
        node.summarize();
        Arc::new(node)
    }

    fn summarize(&mut self) {
        match &self.items {
            Items::Entries(entries) => {
                self.len = entries.len();
                self.total = entries.iter().map(|entry| entry.count).sum();
            }
            Items::Children(children) => {
                self.len = children.iter().map(|child| child.len).sum();
                self.total = children.iter().map(|child| child.total).sum();
            }
        }
        self.first_key = self.items.first_key();
    }

    fn get(&self, key: u64) -> u64 {
        match &self.items {
            Items::Entries(entries) => find(entries, key).map_or(0, |index| entries[index].count),
            Items::Children(children) => children[child_for(children, key)].get(key),
        }
    }

    /// This may leave the node full or empty, which its parent then puts right.
    fn set(&mut self, key: u64, count: u64) -> u64 {
        let before = match &mut self.items {
            Items::Entries(entries) => set_in_leaf(entries, key, count),
            Items::Children(children) => set_in_branch(children, key, count),
        };
        self.first_key = self.items.first_key();
        self.len = self.len - usize::from(before > 0) + usize::from(count > 0);
        self.total = self.total - before + count;
        before
    }

    /// Takes the upper half out of a node that is full.
    #[inline]
    fn split_if_full(&mut self) -> Option<Arc<Self>> {
        let upper = match &mut self.items {
            Items::Entries(entries) => Items::Entries(upper_half_if_full(entries)?),
            Items::Children(children) => Items::Children(upper_half_if_full(children)?),
        };
        self.summarize();
        Some(Self::new(upper))
    }

    fn only_child(&self) -> Option<Arc<Self>> {
        match &self.items {
            Items::Children(children) if children.len() == 1 => Some(children[0].clone()),
            Items::Children(_) | Items::Entries(_) => None,
        }
    }

    /// The leaf that follows the first `passed` entries, which must be whole leaves.
    fn leaf_after(&self, mut passed: usize) -> Option<&[Entry]> {
        match &self.items {
            Items::Entries(entries) => (passed < entries.len()).then_some(entries),
            Items::Children(children) => {
                for child in children {
                    if passed < child.len {
                        return child.leaf_after(passed);
                    }
                    passed -= child.len;
                }
                None
            }
        }
    }

    /// Moves `number` up by the width of each gap that it reaches, from the lowest gap on.
    fn skip_gaps(&self, mut number: u64) -> u64 {
        match &self.items {
            Items::Entries(gaps) => {
                for gap in gaps {
                    if number < gap.key {
                        break;
                    }
                    number += gap.count;
                }
                number
            }
            Items::Children(children) => {
                // A number that reaches the next child's first gap has passed all of this child's.
                let mut index = 0;
                while index + 1 < children.len()
                    && children[index + 1].first_key - children[index].total <= number
                {
                    number += children[index].total;
                    index += 1;
                }
                children[index].skip_gaps(number)
            }
        }
    }

    /// How many of the numbers below `end` lie in gaps.
    fn covered_below(&self, end: u64) -> u64 {
        match &self.items {
            Items::Entries(gaps) => {
                let begun = gaps.iter().take_while(|gap| gap.key < end);
                begun.map(|gap| gap.count.min(end - gap.key)).sum()
            }
            Items::Children(children) => {
                let index = child_for(children, end);
                let passed: u64 = children[..index].iter().map(|child| child.total).sum();
                passed + children[index].covered_below(end)
            }
        }
    }
}

impl Items {
    fn first_key(&self) -> u64 {
        match self {
            Self::Entries(entries) => entries.first().map_or(0, |entry| entry.key),
            Self::Children(children) => children.first().map_or(0, |child| child.first_key),
        }
    }
}

fn find(entries: &[Entry], key: u64) -> Result<usize, usize> {
    entries.binary_search_by_key(&key, |entry| entry.key)
}

/// The child that has `key`, or would be given it.
fn child_for(children: &[Arc<Node>], key: u64) -> usize {
    children.partition_point(|child| child.first_key <= key).saturating_sub(1)
}

fn set_in_leaf(entries: &mut Vec<Entry>, key: u64, count: u64) -> u64 {
    match find(entries, key) {
        Ok(index) if count == 0 => entries.remove(index).count,
        Ok(index) => core::mem::replace(&mut entries[index].count, count),
        Err(_) if count == 0 => 0,
        Err(index) => {
            entries.insert(index, Entry { key, count });
            0
        }
    }
}

fn set_in_branch(children: &mut Vec<Arc<Node>>, key: u64, count: u64) -> u64 {
    let index = child_for(children, key);
    let child = Arc::make_mut(&mut children[index]);
    let before = child.set(key, count);
    if child.len == 0 {
        children.remove(index);
    } else if let Some(upper) = child.split_if_full() {
        children.insert(index + 1, upper);
    }
    before
}

#[inline]
fn upper_half_if_full<T>(items: &mut Vec<T>) -> Option<Vec<T>> {
    if items.len() < FULL {
        return None;
    }
    let upper = items.split_off(FULL / 2);
    // Keys often come in ascending order, and the lower half then never grows again.
    items.shrink_to_fit();
    Some(upper)
}
