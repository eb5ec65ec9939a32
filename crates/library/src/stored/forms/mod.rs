//! The types that are written as JSON, and their conversions from and to the working types.
//!
//! The names of their fields and variants are the stored format, so they must never change. They
//! contain no working type, which leaves those free to be renamed and rearranged.

/// Defines the stored form of an enum without data, from the stored name of each variant. The
/// conversions are exhaustive, so a new variant does not compile until it has a name here.
macro_rules! stored_enum {
    ($stored:ident for $working:ident { $($variant:ident = $name:literal),+ $(,)? }) => {
        #[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
        pub enum $stored {
            $(#[serde(rename = $name)] $variant),+
        }

        impl From<$working> for $stored {
            fn from(value: $working) -> Self {
                match value {
                    $($working::$variant => Self::$variant),+
                }
            }
        }

        impl From<$stored> for $working {
            fn from(stored: $stored) -> Self {
                match stored {
                    $($stored::$variant => Self::$variant),+
                }
            }
        }
    };
}

pub mod built_player;
pub mod collection;
mod details;
pub mod facts;
pub mod game;
mod merge_progress;
pub mod notation;
pub mod players;
mod profile;
pub mod progress;
pub mod repertoire;
pub mod review;
mod review_all_lease;
mod settings;
pub mod table;
