//! Laboratory, a text auto-RPG: fight, shop, fight, and a boss at level 10.

pub mod rules;
pub mod shopper;
