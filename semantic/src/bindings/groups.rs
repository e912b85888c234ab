//! A multimap from dense keys to indices, in two arrays.

/// For each key, the indices of the items that have that key, in ascending order.
#[derive(Debug, Default)]
pub(crate) struct Groups {
    /// The group of key `k` is `indices[starts[k]..starts[k + 1]]`.
    starts: Vec<u32>,
    indices: Vec<u32>,
}

impl Groups {
    /// Groups `items` by `get_key`, whose result must be less than `key_count`.
    pub(crate) fn new<T>(key_count: usize, items: &[T], get_key: impl Fn(&T) -> u32) -> Self {
        let mut starts = vec![0; key_count + 1];
        items.iter().for_each(|item| starts[get_key(item) as usize] += 1);
        let mut end = 0;
        for start in &mut starts {
            end += *start;
            *start = end;
        }
        let mut indices = vec![0; items.len()];
        for (index, item) in items.iter().enumerate().rev() {
            let start = &mut starts[get_key(item) as usize];
            *start -= 1;
            indices[*start as usize] = index as u32;
        }
        Self { starts, indices }
    }

    /// Replaces the index of each item with the result of `get_value`.
    pub(crate) fn map(mut self, get_value: impl Fn(usize) -> u32) -> Self {
        self.indices.iter_mut().for_each(|index| *index = get_value(*index as usize));
        self
    }

    #[inline]
    pub(crate) fn get(&self, key: u32) -> &[u32] {
        &self.indices[self.starts[key as usize] as usize..self.starts[key as usize + 1] as usize]
    }
}
