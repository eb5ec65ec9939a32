//! What a portrait is made of. Its picture is 64 units wide and high.

pub const INK: &str = "#3b2a26";
pub const CREAM: &str = "#fff4e2";
pub const PINK: &str = "#f4a3a0";
pub const WHITE: &str = "#ffffff";

/// A head without eyes or a mouth, which are drawn to suit its mood.
pub struct Portrait {
    pub backdrop: &'static str,
    /// How far each eye is from the middle, and from the top.
    pub eyes: (f32, f32),
    /// How far the mouth is from the top. A beak, a trunk or teeth take its place.
    pub mouth: Option<f32>,
    /// From back to front.
    pub layers: &'static [Layer],
}

#[derive(Clone, Copy)]
pub enum Outline {
    /// An SVG path.
    Path(&'static str),
    /// Its centre, and its radius across and down.
    Oval(f32, f32, f32, f32),
}

impl Outline {
    pub fn to_path(self) -> String {
        match self {
            Self::Path(path) => path.to_owned(),
            Self::Oval(x, y, across, down) => {
                format!("M{x} {}a{across} {down} 0 1 0 .01 0z", y - down)
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub outline: Outline,
    pub fill: &'static str,
    pub is_inked: bool,
    /// Whether it is drawn on the right as well as on the left.
    pub is_mirrored: bool,
}

impl Layer {
    pub const fn mirrored(self) -> Self {
        Self { is_mirrored: true, ..self }
    }
}

/// A shape with a line around it.
pub const fn part(fill: &'static str, outline: Outline) -> Layer {
    Layer { outline, fill, is_inked: true, is_mirrored: false }
}

/// A shape without one.
pub const fn patch(fill: &'static str, outline: Outline) -> Layer {
    Layer { is_inked: false, ..part(fill, outline) }
}

pub const fn line(outline: Outline) -> Layer {
    part("none", outline)
}
