//! A set of monsters, items or perks. It is one word, because runs are copied for every rehearsal.

use std::marker::PhantomData;

use serde::{Deserialize, Serialize};

use super::Listed;

/// It is stored as a list of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<T>", into = "Vec<T>")]
#[serde(bound(serialize = "T: Serialize", deserialize = "T: Deserialize<'de>"))]
pub struct Set<T: Listed>(u64, PhantomData<T>);

impl<T: Listed> Set<T> {
    pub fn contains(self, member: T) -> bool {
        self.0 >> member.index() & 1 == 1
    }

    pub fn insert(&mut self, member: T) {
        self.0 |= 1 << member.index();
    }

    pub fn remove(&mut self, member: T) {
        self.0 &= !(1 << member.index());
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn shared_with(self, other: Set<T>) -> Set<T> {
        Set(self.0 & other.0, PhantomData)
    }

    pub fn pop_first(&mut self) -> Option<T> {
        let first = (self.0 != 0).then(|| T::at(self.0.trailing_zeros() as usize))?;
        self.remove(first);
        Some(first)
    }

    pub fn iter(mut self) -> impl Iterator<Item = T> {
        std::iter::from_fn(move || self.pop_first())
    }
}

impl<T: Listed> Default for Set<T> {
    fn default() -> Set<T> {
        Set(0, PhantomData)
    }
}

impl<T: Listed> FromIterator<T> for Set<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Set<T> {
        let mut set = Set::default();
        members.into_iter().for_each(|member| set.insert(member));
        set
    }
}

impl<T: Listed> From<Vec<T>> for Set<T> {
    fn from(members: Vec<T>) -> Set<T> {
        Set::from_iter(members)
    }
}

impl<T: Listed> From<Set<T>> for Vec<T> {
    fn from(set: Set<T>) -> Vec<T> {
        set.iter().collect()
    }
}
