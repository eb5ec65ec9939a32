//! The ladder's twenty animals.

use super::layer::Outline::{Oval, Path};
use super::layer::{CREAM, INK, Layer, PINK, Portrait, WHITE, line, part, patch};

/// Weakest first.
pub const ANIMALS: [Portrait; 20] = [
    CHICK, HAMSTER, RABBIT, MOUSE, FROG, PIG, FOX, BEAVER, CAT, PENGUIN, KOALA, PANDA, MONKEY,
    RACCOON, BEAR, OWL, WOLF, ELEPHANT, TIGER, LION,
];

const fn shoulders(colour: &'static str) -> Layer {
    part(colour, Path("M9 68c0-13 9-19 23-19s23 6 23 19z"))
}

#[rustfmt::skip]
const CHICK: Portrait = Portrait {
    backdrop: "#cdeaf7",
    eyes: (8.0, 33.0),
    mouth: None,
    layers: &[
        shoulders("#ffd84f"),
        part("#ffd84f", Path("M30 18c-5-3-6-7-3-8 2 0 3 2 4 4 0-5 2-8 5-7 2 2 0 5-1 7 2-2 5-2 5 0s-3 4-6 4z")),
        part("#ffdf62", Path("M32 16c12 0 19.5 8 19.5 19S44 52 32 52 12.5 46 12.5 35 20 16 32 16z")),
        patch("#f58c8c99", Oval(19.0, 39.0, 3.0, 2.0)).mirrored(),
        part("#f79233", Path("M27 38q5-4 10 0-2 6-5 6t-5-6z")),
        part(WHITE, Path("M8 68l1-15 7 5 5-6 6 6 5-6 5 6 6-6 5 6 7-5 1 15z")),
    ],
};

#[rustfmt::skip]
const HAMSTER: Portrait = Portrait {
    backdrop: "#d9efc9",
    eyes: (8.5, 31.0),
    mouth: Some(42.5),
    layers: &[
        shoulders("#eba55c"),
        patch(CREAM, Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#eba55c", Oval(17.0, 19.0, 6.0, 6.0)).mirrored(),
        patch(PINK, Oval(17.0, 19.0, 3.2, 3.2)).mirrored(),
        part("#f0b068", Path("M32 16c10 0 16 6 17 15 5 3 7 6 7 10 0 8-11 12-24 12S8 49 8 41c0-4 2-7 7-10 1-9 7-15 17-15z")),
        patch(CREAM, Path("M32 19c2 5 2 11 4 15 6 4 15 0 18.8 6 1 8-10 12-22.8 12S8.2 48 9.2 40c3.8-6 12.8-2 18.8-6 2-4 2-10 4-15z")),
        patch("#f58c8c99", Oval(16.0, 43.0, 3.0, 2.0)).mirrored(),
        patch("#d9706f", Path("M30 37.5q2-1.4 4 0q-.6 2.6-2 3q-1.4-.4-2-3z")),
    ],
};

#[rustfmt::skip]
const RABBIT: Portrait = Portrait {
    backdrop: "#fbd9e2",
    eyes: (8.0, 36.0),
    mouth: Some(44.5),
    layers: &[
        shoulders("#f6f1ec"),
        part("#faf6f1", Path("M22 26C15 16 16 3 22 2c6 0 8 12 7 22z")),
        patch(PINK, Path("M23.5 22C19.5 15 20 7 22.3 6c3 1 4 9 3.5 16z")),
        part("#faf6f1", Path("M35 24c0-9 2-18 8-19 5 0 11 6 12 12-4 1-8-2-10-5 1 5 0 10-3 14z")),
        patch(PINK, Path("M38 22c0-6 1.5-11 4-12 1 4 0 9-1.5 12z")),
        part("#faf6f1", Oval(32.0, 38.0, 18.5, 16.0)),
        patch("#f58c8c99", Oval(20.0, 42.0, 3.0, 2.0)).mirrored(),
        patch("#e07f86", Path("M30 39.5q2-1.4 4 0q-.6 2.6-2 3q-1.4-.4-2-3z")),
    ],
};

#[rustfmt::skip]
const MOUSE: Portrait = Portrait {
    backdrop: "#fdeab8",
    eyes: (7.0, 35.0),
    mouth: Some(46.0),
    layers: &[
        shoulders("#b4afb9"),
        patch(CREAM, Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#b4afb9", Oval(15.0, 20.0, 11.0, 11.0)).mirrored(),
        patch("#f5bcc0", Oval(15.0, 20.0, 7.2, 7.2)).mirrored(),
        part("#c3bec8", Path("M32 20c11 0 17 7 17 15 0 9-10 18-17 18s-17-9-17-18c0-8 6-15 17-15z")),
        patch("#efebf0", Oval(32.0, 45.0, 8.0, 6.5)),
        patch("#df7783", Oval(32.0, 41.5, 2.5, 2.0)),
        line(Path("M21 43l-10-1M22 46l-9 3")).mirrored(),
    ],
};

#[rustfmt::skip]
const FROG: Portrait = Portrait {
    backdrop: "#d2ecf0",
    eyes: (11.5, 22.0),
    mouth: Some(39.0),
    layers: &[
        shoulders("#74bd55"),
        patch("#eaf5bd", Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#84cb62", Oval(20.5, 22.0, 8.5, 8.5)).mirrored(),
        part("#84cb62", Path("M32 23c14 0 23 6 23 16 0 9-10 14-23 14S9 48 9 39c0-10 9-16 23-16z")),
        patch("#84cb62", Oval(20.5, 22.5, 7.6, 7.6)).mirrored(),
        patch(WHITE, Oval(20.5, 22.0, 5.6, 5.6)).mirrored(),
        patch("#eaf5bd", Path("M11 42c10 4 32 4 42 0-2 7-11 10-21 10s-19-3-21-10z")),
        patch("#f58c8c99", Oval(16.0, 37.0, 3.0, 2.0)).mirrored(),
        patch(INK, Oval(29.5, 32.0, 0.8, 0.8)).mirrored(),
    ],
};

#[rustfmt::skip]
const PIG: Portrait = Portrait {
    backdrop: "#d8e6fb",
    eyes: (9.0, 31.0),
    mouth: Some(47.0),
    layers: &[
        shoulders("#f5abab"),
        part("#f29c9f", Path("M25 19C20 13 14 11 10 13c-2 5 0 11 5 15z")).mirrored(),
        part("#f9bcba", Oval(32.0, 36.0, 20.5, 18.0)),
        patch("#f58c8c99", Oval(17.5, 40.0, 3.0, 2.0)).mirrored(),
        part("#f2949b", Oval(32.0, 39.0, 7.5, 5.2)),
        patch("#9c4550", Oval(29.2, 39.0, 1.2, 1.8)).mirrored(),
    ],
};

#[rustfmt::skip]
const FOX: Portrait = Portrait {
    backdrop: "#d5ecd9",
    eyes: (8.5, 33.0),
    mouth: Some(46.5),
    layers: &[
        shoulders("#e9772e"),
        patch(CREAM, Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#e9772e", Path("M13 30C10 21 10 12 13 6c7 2 12 7 15 13z")).mirrored(),
        patch("#6b3a28", Path("M16 24c-2-5-2-9-1-13 4 2 7 5 8 9z")).mirrored(),
        part("#f3873a", Path("M32 17c10 0 17 5 19 14l6 8c-7 8-16 14-25 14S14 47 7 39l6-8c2-9 9-14 19-14z")),
        patch(CREAM, Path("M8.5 39c8-4 16-3 20 2l3.5 2 3.5-2c4-5 12-6 20-2C49 46 40 52.1 32 52.1S15 46 8.5 39z")),
        patch(INK, Path("M29.4 41.5q2.6-1.4 5.2 0q-.6 2.6-2.6 3q-2-.4-2.6-3z")),
    ],
};

#[rustfmt::skip]
const BEAVER: Portrait = Portrait {
    backdrop: "#cfe8f3",
    eyes: (8.5, 30.0),
    mouth: None,
    layers: &[
        part("#6c4a36", Path("M45 58c2-12 8-22 14-20s2 16-7 26z")),
        line(Path("M52 45l8 4M49 51l8 4")),
        shoulders("#9a6238"),
        patch("#dcb485", Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#9a6238", Oval(16.0, 21.0, 4.5, 4.5)).mirrored(),
        part("#ad7242", Path("M32 15c11 0 17 7 18 17 4 12-5 21-18 21s-22-9-18-21c1-10 7-17 18-17z")),
        part(WHITE, Path("M28.5 42h7v7q-3.5 1.5-7 0z")),
        line(Path("M32 44v5.5")),
        part("#e8c69a", Oval(27.0, 40.5, 5.5, 4.0)).mirrored(),
        patch(INK, Path("M28.6 35.5q3.4-1.4 6.8 0q-.6 2.6-3.4 3q-2.8-.4-3.4-3z")),
    ],
};

#[rustfmt::skip]
const CAT: Portrait = Portrait {
    backdrop: "#e6dcf6",
    eyes: (9.0, 33.5),
    mouth: Some(44.0),
    layers: &[
        shoulders("#8d99a8"),
        patch(WHITE, Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#8d99a8", Path("M13 30c-2-7-1-15 2-21 6 2 10 5 13 10z")).mirrored(),
        patch("#f5bcc0", Path("M16.5 24c-.5-4 0-7 1-10.5 3 1.5 5 3.5 6 6z")).mirrored(),
        part("#9facba", Oval(32.0, 35.5, 21.0, 17.5)),
        patch("#6b7787", Path("M30.5 19h3L32 27zM24 20.3l3-.9.5 6zM40 20.3l-3-.9-.5 6z")),
        patch(WHITE, Oval(32.0, 44.0, 9.0, 7.0)),
        patch("#e07f86", Path("M29.8 39q2.2-1.4 4.4 0q-.6 2.6-2.2 3q-1.6-.4-2.2-3z")),
        line(Path("M19 40L7 38M19 43L8 45")).mirrored(),
    ],
};

#[rustfmt::skip]
const PENGUIN: Portrait = Portrait {
    backdrop: "#c9eef0",
    eyes: (8.0, 33.0),
    mouth: None,
    layers: &[
        shoulders("#394660"),
        patch(WHITE, Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#435270", Path("M32 12c12 0 20 9 20 22 0 12-8 19-20 19s-20-7-20-19c0-13 8-22 20-22z")),
        patch(WHITE, Path("M32 29c2-6 6-8 10-6 5 3 7 9 6 15-1 9-8 14-16 14s-15-5-16-14c-1-6 1-12 6-15 4-2 8 0 10 6z")),
        patch("#f58c8c99", Oval(21.0, 40.0, 3.0, 2.0)).mirrored(),
        part("#f9a23a", Path("M27.5 38q4.5-3 9 0-2 5.5-4.5 5.5t-4.5-5.5z")),
        part("#e2554a", Path("M15 48q17 9 34 0l1 6q-18 9-36 0z")),
    ],
};

#[rustfmt::skip]
const KOALA: Portrait = Portrait {
    backdrop: "#dcefcb",
    eyes: (10.0, 33.0),
    mouth: Some(46.5),
    layers: &[
        shoulders("#9da5ad"),
        patch("#eef0f1", Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#9da5ad", Path("M22 20C19 12 9 11 5 17c-3 2-3 5-2 7-1 3 0 6 2 7 1 5 7 7 11 5z")).mirrored(),
        patch("#f3e6e6", Oval(12.5, 25.0, 5.5, 6.5)).mirrored(),
        part("#b0b7be", Oval(32.0, 35.5, 18.5, 17.5)),
        patch("#f58c8c99", Oval(19.5, 41.0, 3.0, 2.0)).mirrored(),
        patch("#4a4048", Path("M32 30c3.5 0 5 6 5 9.5 0 3-2 4-5 4s-5-1-5-4c0-3.5 1.5-9.5 5-9.5z")),
    ],
};

#[rustfmt::skip]
const PANDA: Portrait = Portrait {
    backdrop: "#cdebd5",
    eyes: (8.5, 33.0),
    mouth: Some(45.5),
    layers: &[
        shoulders("#3f3a40"),
        patch(WHITE, Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#3f3a40", Oval(16.0, 18.5, 7.0, 7.0)).mirrored(),
        part(WHITE, Oval(32.0, 35.5, 21.0, 18.0)),
        patch("#3f3a40", Path("M26 27c4 2 3 8 0 12-3 3-8 2-9-1-1-5 4-13 9-11z")).mirrored(),
        patch(WHITE, Oval(23.5, 33.0, 3.4, 3.7)).mirrored(),
        patch(INK, Path("M29.4 40q2.6-1.4 5.2 0q-.6 2.6-2.6 3q-2-.4-2.6-3z")),
    ],
};

#[rustfmt::skip]
const MONKEY: Portrait = Portrait {
    backdrop: "#fde6bd",
    eyes: (7.0, 32.0),
    mouth: Some(43.0),
    layers: &[
        shoulders("#85573a"),
        patch("#f6d3ab", Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#85573a", Oval(11.0, 35.0, 6.5, 6.5)).mirrored(),
        patch("#f0b996", Oval(10.5, 35.0, 3.5, 3.5)).mirrored(),
        part("#966444", Path("M31 15c-2-3 0-6 3-6-1 2 0 3 1 4 1-2 3-2 5-1l-2 3.8c8 2 13 9 13 19 0 11-8 18-19 18s-19-7-19-18c0-11 7-19 18-19.8z")),
        patch("#f9dab5", Path("M32 27c3-5 13-5 14 4 0 3-1 5-2 6 4 8-2 14-12 14s-16-6-12-14c-1-1-2-3-2-6 1-9 11-9 14-4z")),
        patch(INK, Oval(30.3, 38.5, 0.8, 1.0)).mirrored(),
    ],
};

#[rustfmt::skip]
const RACCOON: Portrait = Portrait {
    backdrop: "#fbdcc8",
    eyes: (8.5, 33.5),
    mouth: Some(46.0),
    layers: &[
        shoulders("#85828a"),
        patch("#e8e4e2", Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        part("#e8e4e2", Path("M13 29c-3-7-2-14 1-19 6 1 11 4 13 10z")).mirrored(),
        patch("#4c4751", Path("M16 24c-1-4-1-7 0-10 3 1 6 3 7 6z")).mirrored(),
        part("#9c99a1", Path("M32 17c10 0 17 5 19 14l5 6-4 1 2 4c-5 6-13 11-22 11s-17-5-22-11l2-4-4-1 5-6c2-9 9-14 19-14z")),
        patch("#f4f0ed", Path("M32 30c-4-7-15-6-19 3l-2 8c5 6 13 11 21 11s16-5 21-11l-2-8c-4-9-15-10-19-3z")),
        patch("#4c4751", Path("M29 31c-3-4-12-4-16 6 3 4 8 5 11 3s7-5 5-9z")).mirrored(),
        patch(WHITE, Oval(23.5, 33.5, 3.4, 3.7)).mirrored(),
        patch(INK, Path("M29.4 40.5q2.6-1.4 5.2 0q-.6 2.6-2.6 3q-2-.4-2.6-3z")),
    ],
};

#[rustfmt::skip]
const BEAR: Portrait = Portrait {
    backdrop: "#d4e6f7",
    eyes: (9.5, 30.5),
    mouth: Some(44.0),
    layers: &[
        shoulders("#7c4d2e"),
        patch("#e9c590", Path("M22 55q10 8 20 0-2 10-10 10t-10-10z")),
        part("#7c4d2e", Oval(16.0, 17.5, 6.8, 6.8)).mirrored(),
        patch("#d9a874", Oval(16.0, 17.5, 3.5, 3.5)).mirrored(),
        part("#935d37", Path("M32 14c12 0 19 8 21 20 1 12-8 19-21 19s-22-7-21-19c2-12 9-20 21-20z")),
        patch("#ecca98", Oval(32.0, 42.0, 10.0, 8.5)),
        patch(INK, Path("M28.4 37.5q3.6-1.4 7.2 0q-.6 2.6-3.6 3q-3-.4-3.6-3z")),
    ],
};

#[rustfmt::skip]
const OWL: Portrait = Portrait {
    backdrop: "#dcd7f3",
    eyes: (8.5, 33.5),
    mouth: None,
    layers: &[
        shoulders("#8a6a52"),
        patch("#f0dcbc", Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        line(Path("M27 59q2 2.5 4 0M33 59q2 2.5 4 0")),
        part("#9a775b", Path("M32 17c5 0 9 0 12-2l9-6c1 6 0 10-2 14 5 16-2 30-19 30S8 39 13 23c-2-4-3-8-2-14l9 6c3 2 7 2 12 2z")),
        patch("#f6e6c9", Oval(23.5, 34.0, 9.8, 10.5)).mirrored(),
        part("#ffcb45", Oval(23.5, 33.5, 5.4, 5.4)).mirrored(),
        patch("#745540", Path("M20 19q12 3 24 0-9 3-12 12-3-9-12-12z")),
        part("#ef9a36", Path("M32 36q5 2 0 10-5-8 0-10z")),
    ],
};

#[rustfmt::skip]
const WOLF: Portrait = Portrait {
    backdrop: "#cfe3ea",
    eyes: (8.5, 31.5),
    mouth: Some(46.5),
    layers: &[
        shoulders("#66748a"),
        patch("#eef1f5", Path("M21 52l4 9 2-2 5 8 5-8 2 2 4-9z")),
        part("#66748a", Path("M14 29c-3-8-2-17 2-24 6 3 10 8 12 14z")).mirrored(),
        patch("#dfe3ea", Path("M17.5 23c-1-4-.5-8 .5-12 3 2 5 5 6 9z")).mirrored(),
        part("#7b8aa1", Path("M32 16c10 0 16 5 18 13l7 7-4 1 3 6-7 1c-4 6-10 10-17 10s-13-4-17-10l-7-1 3-6-4-1 7-7c2-8 8-13 18-13z")),
        patch("#eef1f5", Path("M32 33c3 0 4 4 6 5 4 1 8-1 13 1l-2.5 4.5C44 50 38 53.1 32 53.1S20 50 15.5 43.5L13 39c5-2 9 0 13-1 2-1 3-5 6-5z")),
        patch("#f3d36b", Oval(23.5, 31.5, 3.5, 3.6)).mirrored(),
        patch(INK, Path("M28.6 40q3.4-1.4 6.8 0q-.6 2.6-3.4 3q-2.8-.4-3.4-3z")),
    ],
};

#[rustfmt::skip]
const ELEPHANT: Portrait = Portrait {
    backdrop: "#fce3cf",
    eyes: (8.0, 30.0),
    mouth: None,
    layers: &[
        shoulders("#94a3bd"),
        part("#94a3bd", Path("M22 20C14 11 2 15 2 28c0 11 7 21 17 17z")).mirrored(),
        patch("#eebfc6", Path("M19 23C13 17 6 21 6 29c0 7 5 13 12 12z")).mirrored(),
        part("#a9b7ce", Oval(32.0, 32.0, 16.5, 17.5)),
        part(CREAM, Path("M25 43c-2 4-4 7-7 8 4 2 9 0 11-6z")).mirrored(),
        part("#a9b7ce", Path("M27 37c0 10-1 23 9 23 5 0 8-3 8-7l-5-1c-1 4-3 2-3-1 0-5 1-9 1-14")),
        line(Path("M29.5 41h5M29.5 45h4")),
        patch("#f58c8c99", Oval(20.5, 37.0, 3.0, 2.0)).mirrored(),
    ],
};

#[rustfmt::skip]
const TIGER: Portrait = Portrait {
    backdrop: "#d3edda",
    eyes: (8.5, 32.0),
    mouth: Some(44.0),
    layers: &[
        shoulders("#f0952f"),
        patch(CREAM, Path("M23 66c0-8 3-12 9-12s9 4 9 12z")),
        patch(INK, Path("M13 56l8 3-10 2z")).mirrored(),
        part("#f0952f", Oval(15.5, 18.5, 6.5, 6.5)).mirrored(),
        patch(CREAM, Oval(15.5, 18.5, 3.2, 3.2)).mirrored(),
        part("#f7a23b", Path("M32 15c11 0 18 6 20 16l3 8-3 .5 1 4c-5 6-12 10-21 10s-16-4-21-10l1-4-3-.5 3-8c2-10 9-16 20-16z")),
        patch(CREAM, Path("M32 36c4 0 6 3 9 4l10.5 3.5C47 49 40 52.6 32 52.6S17 49 12.5 43.5L23 40c3-1 5-4 9-4z")),
        patch(INK, Path("M25 19.5q7-2.5 14 0-7 1.8-14 0zM27 24q5-2.2 10 0-5 1.8-10 0zM31 16h2l-1 12z")),
        patch(INK, Path("M12.5 30l7 3-8 1zM10.5 37l8 .5-6.5 3z")).mirrored(),
        patch("#c8605c", Path("M29 38q3-1.4 6 0q-.6 2.6-3 3q-2.4-.4-3-3z")),
    ],
};

#[rustfmt::skip]
const LION: Portrait = Portrait {
    backdrop: "#d6e2fa",
    eyes: (7.5, 32.0),
    mouth: Some(44.0),
    layers: &[
        shoulders("#eab255"),
        part("#b5602a", Path("M32 7c5-4 11-2 13 3 6-1 11 4 10 10 5 2 7 9 3 13 4 5 2 11-3 13 0 7-5 11-11 10-2 5-8 7-12 4-4 3-10 1-12-4-6 1-11-3-11-10-5-2-7-8-3-13-4-4-2-11 3-13-1-6 4-11 10-10 2-5 8-7 13-3z")),
        part("#f3c268", Oval(19.0, 21.0, 4.5, 4.5)).mirrored(),
        part("#f7cb73", Oval(32.0, 35.5, 16.5, 16.5)),
        patch(CREAM, Oval(32.0, 43.5, 8.5, 6.8)),
        patch("#7a4030", Path("M28.6 38q3.4-1.4 6.8 0q-.6 2.6-3.4 3q-2.8-.4-3.4-3z")),
        part("#ffd23f", Path("M24 19l-2-11 6 4 4-7 4 7 6-4-2 11z")),
    ],
};
