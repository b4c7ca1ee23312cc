//! A list whose items keep their ids and their order.
use rustc_hash::FxHashMap;

/// Items in file order, found by id in constant time. An id is never given out twice.
#[derive(Clone, Debug)]
pub struct IdList<T> {
    items: Vec<T>,
    ids: Vec<u32>,
    /// For each of the first ids, its item's place or [`GONE`].
    places: Vec<u32>,
    /// The places of the items with later ids, so that a list whose items come and go does not grow.
    later_places: FxHashMap<u32, u32>,
    next_id: u32,
}

const GONE: u32 = u32::MAX;
/// So many ids beyond twice the number of items still get an entry of their own.
const SPARE_IDS: usize = 256;

impl<T> Default for IdList<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            ids: Vec::new(),
            places: Vec::new(),
            later_places: FxHashMap::default(),
            next_id: 0,
        }
    }
}

impl<T> IdList<T> {
    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    pub fn ids(&self) -> &[u32] {
        &self.ids
    }

    pub fn place(&self, id: u32) -> Option<usize> {
        self.places
            .get(id as usize)
            .or_else(|| self.later_places.get(&id))
            .filter(|&&place| place != GONE)
            .map(|&place| place as usize)
    }

    pub fn get(&self, id: u32) -> Option<&T> {
        self.place(id).map(|place| &self.items[place])
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        self.place(id).map(|place| &mut self.items[place])
    }

    /// The id that the next item will get.
    pub fn next_id(&self) -> u32 {
        self.next_id
    }

    /// Keeps every id below `next_id` from being given out.
    pub fn reserve_ids(&mut self, next_id: u32) {
        self.next_id = self.next_id.max(next_id);
    }

    pub fn push(&mut self, item: T) -> u32 {
        let id = self.next_id();
        self.append(id, item);
        id
    }

    /// Takes out the items that `doomed` picks, as (place, id, item) in order.
    pub fn extract(&mut self, mut doomed: impl FnMut(u32, &T) -> bool) -> Vec<(usize, u32, T)> {
        let mut taken = Vec::new();
        for (place, (id, item)) in self.drain().enumerate() {
            if doomed(id, &item) {
                match self.places.get_mut(id as usize) {
                    Some(place) => *place = GONE,
                    None => _ = self.later_places.remove(&id),
                }
                taken.push((place, id, item));
            } else {
                self.append(id, item);
            }
        }
        taken
    }

    /// Puts back what [`Self::extract`] took. An id that is present already is passed over.
    pub fn restore(&mut self, taken: impl IntoIterator<Item = (usize, u32, T)>) {
        let absent: Vec<(usize, u32, T)> =
            taken.into_iter().filter(|(_, id, _)| self.place(*id).is_none()).collect();
        let mut kept = self.drain();
        for (place, id, item) in absent {
            for (id, item) in kept.by_ref().take(place.saturating_sub(self.items.len())) {
                self.append(id, item);
            }
            self.append(id, item);
        }
        kept.for_each(|(id, item)| self.append(id, item));
    }

    /// Gives the items other ids, unless they are not one each.
    pub fn renumber(&mut self, ids: &[u32]) -> bool {
        let mut sorted = ids.to_vec();
        sorted.sort_unstable();
        let fits = ids.len() == self.items.len()
            && sorted.is_sorted_by(|a, b| a < b)
            && sorted.last().is_none_or(|&last| last < 1 << 24);
        if fits {
            ids.iter().zip(std::mem::take(self).items).for_each(|(&id, item)| self.append(id, item));
        }
        fits
    }

    fn drain(&mut self) -> impl Iterator<Item = (u32, T)> + use<T> {
        std::mem::take(&mut self.ids).into_iter().zip(std::mem::take(&mut self.items))
    }

    fn append(&mut self, id: u32, item: T) {
        let (index, place) = (id as usize, self.items.len() as u32);
        if self.later_places.is_empty()
            && (self.places.len()..2 * self.items.len() + SPARE_IDS).contains(&index)
        {
            self.places.resize(index + 1, GONE);
        }
        match self.places.get_mut(index) {
            Some(entry) => *entry = place,
            None => _ = self.later_places.insert(id, place),
        }
        self.reserve_ids(id.saturating_add(1));
        self.ids.push(id);
        self.items.push(item);
    }

    /// The bytes that a clone takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..])
            + size_of_val(&self.ids[..])
            + size_of_val(&self.places[..])
            + 8 * self.later_places.len()
    }
}
