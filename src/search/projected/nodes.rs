//! A stack of a search's nodes, all in one array, since their size depends on the phase.

use crate::prune::projected::Token;

/// A record begins with its start's index, what it has left to spend, and its path's length.
const HEAD: usize = 3;

pub struct Nodes {
    records: Vec<u16>,
    /// The length of a record, and where its tokens end and its path begins.
    stride: usize,
    path_start: usize,
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub start: usize,
    pub left: u8,
    pub tokens: &'a [Token],
    pub path: &'a [u16],
}

impl Nodes {
    pub fn new(tokens: usize, longest_path: u8) -> Self {
        let path_start = HEAD + tokens;
        Self { records: Vec::new(), stride: path_start + usize::from(longest_path), path_start }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.records.len() / self.stride
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Node<'_> {
        let record = self.record(index);
        Node {
            start: record[0].into(),
            left: record[1] as u8,
            tokens: &record[HEAD..self.path_start],
            path: &record[self.path_start..][..record[2].into()],
        }
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Node<'_>> {
        (0..self.len()).map(|index| self.get(index))
    }

    #[inline(always)]
    pub fn push_start(&mut self, start: u16, left: u8, tokens: &[Token]) {
        let first = self.records.len();
        self.records.extend([start, left.into(), 0]);
        self.records.extend(tokens);
        self.records.resize(first + self.stride, 0);
    }

    /// Gives the child's tokens, which are still its parent's.
    #[inline(always)]
    pub fn push_child(
        &mut self,
        parents: &Self,
        parent: usize,
        stroke: u16,
        left: u8,
    ) -> &mut [Token] {
        let first = self.records.len();
        self.records.extend(parents.record(parent));
        let record = &mut self.records[first..];
        record[self.path_start + usize::from(record[2])] = stroke;
        (record[1], record[2]) = (left.into(), record[2] + 1);
        &mut record[HEAD..self.path_start]
    }

    pub fn pop(&mut self) {
        self.records.truncate(self.records.len() - self.stride);
    }

    /// Replaces all of another stack by the last few nodes of this one.
    #[inline(always)]
    pub fn move_last(&mut self, most: usize, to: &mut Self) {
        let first = self.records.len().saturating_sub(most * self.stride);
        to.records.clear();
        to.records.extend(&self.records[first..]);
        self.records.truncate(first);
    }

    #[inline(always)]
    fn record(&self, index: usize) -> &[u16] {
        &self.records[index * self.stride..][..self.stride]
    }
}
