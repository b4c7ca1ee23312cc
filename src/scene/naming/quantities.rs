//! The names of quantities.

use serde::Deserialize;
use serde::de::value::{Error, U32Deserializer};

use crate::physics::Quantity;
use crate::physics::script::Who;

/// Every quantity of that owner.
pub fn of(who: Who) -> impl Iterator<Item = Quantity> {
    // Serde knows the variants by number, so no second list has to follow the enum.
    let all = (0..).map_while(|place| Quantity::deserialize(U32Deserializer::<Error>::new(place)).ok());
    all.filter(move |quantity| match who {
        Who::World => quantity.suits_the_world(),
        Who::Body(_) => quantity.suits_a_body(),
        _ => false,
    })
}

/// `angular_momentum` for `AngularMomentum`.
pub fn spelling(quantity: Quantity) -> String {
    let mut name = String::new();
    for letter in format!("{quantity:?}").chars() {
        if letter.is_uppercase() && !name.is_empty() {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase());
    }
    name
}
