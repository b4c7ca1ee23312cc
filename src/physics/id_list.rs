//! A list whose items keep their ids and their order.

/// Items in file order, found by id in constant time. An id is never given out twice.
#[derive(Clone, Debug)]
pub struct IdList<T> {
    items: Vec<T>,
    ids: Vec<u32>,
    /// For each id ever given out, its item's place or [`GONE`].
    places: Vec<u32>,
}

const GONE: u32 = u32::MAX;

impl<T> Default for IdList<T> {
    fn default() -> Self {
        Self { items: Vec::new(), ids: Vec::new(), places: Vec::new() }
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
        self.places.get(id as usize).filter(|&&place| place != GONE).map(|&place| place as usize)
    }

    pub fn get(&self, id: u32) -> Option<&T> {
        self.place(id).map(|place| &self.items[place])
    }

    pub fn get_mut(&mut self, id: u32) -> Option<&mut T> {
        self.place(id).map(|place| &mut self.items[place])
    }

    /// The id that the next item will get.
    pub fn next_id(&self) -> u32 {
        self.places.len() as u32
    }

    /// Keeps every id below `next_id` from being given out.
    pub fn reserve_ids(&mut self, next_id: u32) {
        self.places.resize(self.places.len().max(next_id as usize), GONE);
    }

    pub fn push(&mut self, item: T) -> u32 {
        let id = self.next_id();
        self.places.push(self.items.len() as u32);
        self.ids.push(id);
        self.items.push(item);
        id
    }

    /// Takes out the items that `doomed` picks, as (place, id, item) in order.
    pub fn extract(&mut self, mut doomed: impl FnMut(u32, &T) -> bool) -> Vec<(usize, u32, T)> {
        let mut taken = Vec::new();
        for (place, (id, item)) in self.drain().enumerate() {
            if doomed(id, &item) {
                self.places[id as usize] = GONE;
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
            self.reserve_ids(id + 1);
            self.append(id, item);
        }
        kept.for_each(|(id, item)| self.append(id, item));
    }

    fn drain(&mut self) -> impl Iterator<Item = (u32, T)> + use<T> {
        std::mem::take(&mut self.ids).into_iter().zip(std::mem::take(&mut self.items))
    }

    fn append(&mut self, id: u32, item: T) {
        self.places[id as usize] = self.items.len() as u32;
        self.ids.push(id);
        self.items.push(item);
    }

    /// The bytes that a clone takes.
    pub fn bytes(&self) -> usize {
        size_of_val(&self.items[..]) + size_of_val(&self.ids[..]) + size_of_val(&self.places[..])
    }
}
