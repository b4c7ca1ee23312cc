//! The end of a slice: overlaps are parted, still islands fall asleep, and the world's bodies take over.

mod depenetration;
mod sleep;
mod store;

pub use self::depenetration::{Depenetration, book_lifting};
pub use self::sleep::{Sleep, Whereabouts};
pub use self::store::Store;
