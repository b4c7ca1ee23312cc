//! A picture on its way into the scene: `import` reads and reduces it, `placing` finds its use, and `adjusting`
//! puts a backdrop to scale.

mod adjusting;
mod arrival;
mod import;
mod placing;
mod silhouette;

pub use self::adjusting::Adjusting;
pub use self::arrival::Arrival;
pub use self::import::Incoming;
pub use self::placing::Way;
