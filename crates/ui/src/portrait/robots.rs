//! The five levels, and the players that people build.

use super::layer::Outline::{Oval, Path};
use super::layer::{Portrait, line, part, patch};

/// In the order of `Level::ALL`.
pub const LEVELS: [Portrait; 5] = [EASY, MEDIUM, HARD, EXPERT, MAX];

#[rustfmt::skip]
const EASY: Portrait = Portrait {
    backdrop: "#e2f3d3",
    eyes: (7.5, 33.0),
    mouth: Some(39.5),
    layers: &[
        part("#62b258", Path("M13 68v-7q0-8 8-8h22q8 0 8 8v7z")),
        part("#c7ccd4", Path("M27 48h10v6H27z")),
        line(Path("M32 17v-6")),
        part("#62b258", Path("M32 12c0-6 5-8 10-7 0 5-4 8-10 7zM32 13c-1-4-4-6-8-5 0 4 4 6 8 5z")),
        part("#62b258", Path("M13 29H9q-2 0-2 2v7q0 2 2 2h4z")).mirrored(),
        part("#8fd276", Oval(32.0, 34.0, 20.5, 17.5)),
        part("#f5fbff", Oval(32.0, 35.0, 15.5, 11.5)),
        patch("#f58c8c99", Oval(21.0, 38.5, 3.0, 2.0)).mirrored(),
    ],
};

#[rustfmt::skip]
const MEDIUM: Portrait = Portrait {
    backdrop: "#d6eafb",
    eyes: (7.5, 33.0),
    mouth: Some(39.5),
    layers: &[
        part("#448fd6", Path("M13 68v-7q0-8 8-8h22q8 0 8 8v7z")),
        part("#c7ccd4", Path("M27 48h10v6H27z")),
        line(Path("M32 17v-6")),
        part("#ffcf4d", Oval(32.0, 8.5, 3.5, 3.5)),
        part("#448fd6", Path("M13 29H9q-2 0-2 2v7q0 2 2 2h4z")).mirrored(),
        part("#6db5f0", Path("M21 17h22q9 0 9 9v16q0 9-9 9H21q-9 0-9-9V26q0-9 9-9z")),
        part("#f5fbff", Path("M23 24h18q6 0 6 6v10q0 6-6 6H23q-6 0-6-6V30q0-6 6-6z")),
    ],
};

#[rustfmt::skip]
const HARD: Portrait = Portrait {
    backdrop: "#fde0d2",
    eyes: (7.5, 33.0),
    mouth: Some(39.5),
    layers: &[
        part("#d85d43", Path("M13 68v-7q0-8 8-8h22q8 0 8 8v7z")),
        part("#c7ccd4", Path("M27 48h10v6H27z")),
        line(Path("M23 17l-3-7")).mirrored(),
        part("#ffcf4d", Oval(19.5, 8.5, 3.0, 3.0)).mirrored(),
        part("#d85d43", Path("M13 29H9q-2 0-2 2v7q0 2 2 2h4z")).mirrored(),
        part("#f5845f", Path("M19 17h26l7 7v20l-7 7H19l-7-7V24z")),
        part("#f5fbff", Path("M21 24h22l4 4v14l-4 4H21l-4-4V28z")),
    ],
};

#[rustfmt::skip]
const EXPERT: Portrait = Portrait {
    backdrop: "#e7ddf8",
    eyes: (7.5, 33.0),
    mouth: Some(39.5),
    layers: &[
        part("#8364c7", Path("M13 68v-7q0-8 8-8h22q8 0 8 8v7z")),
        part("#c7ccd4", Path("M27 48h10v6H27z")),
        part("#8364c7", Path("M13 29H9q-2 0-2 2v7q0 2 2 2h4z")).mirrored(),
        part("#a98be6", Path("M21 17h22q9 0 9 9v16q0 9-9 9H21q-9 0-9-9V26q0-9 9-9z")),
        part("#f5fbff", Path("M23 24h18q6 0 6 6v10q0 6-6 6H23q-6 0-6-6V30q0-6 6-6z")),
        part("#3f3a52", Path("M20 14h24v6q-12-3-24 0zM32 5l22 7-22 6-22-6z")),
        patch("#ffcf4d", Path("M49.5 12.5h1.4v7l1.6 5h-4.6l1.6-5z")),
    ],
};

#[rustfmt::skip]
const MAX: Portrait = Portrait {
    backdrop: "#3d4760",
    eyes: (7.5, 33.0),
    mouth: Some(39.5),
    layers: &[
        part("#e0a92e", Path("M13 68v-7q0-8 8-8h22q8 0 8 8v7z")),
        part("#c7ccd4", Path("M27 48h10v6H27z")),
        part("#ff7a59", Path("M35 2l-10 10h6l-3 7h5l8-10h-7z")),
        part("#e0a92e", Path("M13 29H9q-2 0-2 2v7q0 2 2 2h4z")).mirrored(),
        part("#ffd45c", Path("M24 17h16l12 6v18l-10 10H22L12 41V23z")),
        part("#f5fbff", Path("M25 23h14l8 4v12l-7 7H24l-7-7V27z")),
    ],
};

#[rustfmt::skip]
pub const BUILT: Portrait = Portrait {
    backdrop: "#f3ead9",
    eyes: (7.5, 33.0),
    mouth: Some(39.5),
    layers: &[
        part("#b98b55", Path("M13 68v-7q0-8 8-8h22q8 0 8 8v7z")),
        part("#c7ccd4", Path("M27 48h10v6H27z")),
        line(Path("M38 17c0-4 5-3 4-6s3-3 3-5")),
        part("#b98b55", Path("M13 29H9q-2 0-2 2v7q0 2 2 2h4z")).mirrored(),
        part("#dcb27d", Path("M12 17h40v34H12z")),
        part("#f5fbff", Path("M17 24h30v22H17z")),
        patch("#f6e3a5", Path("M22 14.5h8v7.5h-8z")),
    ],
};
