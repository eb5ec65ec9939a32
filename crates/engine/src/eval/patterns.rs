//! The groups of squares that the evaluation looks at. A group's contents, read as the digits of a
//! number, select a row of its table.

/// A group of squares, as it lies at the corner `a1` or along the top side.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The squares, least significant digit first.
    pub squares: &'static [u8],
    /// Whether both corners of the side see it, and not one corner alone.
    pub is_side: bool,
    /// Whether it is the mirror image of the shape before, whose table it then reads.
    shares_table: bool,
}

const fn corner(squares: &'static [u8]) -> Shape {
    Shape { squares, is_side: false, shares_table: false }
}

const fn side(squares: &'static [u8]) -> Shape {
    Shape { squares, is_side: true, shares_table: false }
}

/// The shapes of one quarter turn. The first [`DISC_SHAPES`] see whose disc is on each square; the
/// rest see who can move there.
pub const SHAPES: [Shape; 17] = [
    corner(&[0, 1, 2, 8, 9, 10, 16, 17, 18]),
    corner(&[0, 1, 2, 3, 4, 8, 9, 10, 11, 12]),
    Shape { shares_table: true, ..corner(&[0, 8, 16, 24, 32, 1, 9, 17, 25, 33]) },
    corner(&[9, 10, 11, 17, 18, 19, 25, 26, 27]),
    corner(&[3, 10, 17, 24]),
    corner(&[4, 11, 18, 25, 32]),
    corner(&[5, 12, 19, 26, 33, 40]),
    corner(&[6, 13, 20, 27, 34, 41, 48]),
    corner(&[0, 9, 18, 27, 36, 45, 54, 63]),
    side(&[9, 0, 1, 2, 3, 4, 5, 6, 7, 14]),
    side(&[2, 3, 4, 5, 10, 11, 12, 13]),
    side(&[8, 9, 10, 11, 12, 13, 14, 15]),
    side(&[16, 17, 18, 19, 20, 21, 22, 23]),
    side(&[24, 25, 26, 27, 28, 29, 30, 31]),
    corner(&[0, 1, 2, 8, 9, 16]),
    side(&[1, 2, 3, 4, 5, 6]),
    side(&[9, 10, 11, 12, 13, 14]),
];
/// How many of [`SHAPES`] see discs.
pub const DISC_SHAPES: usize = 14;

/// The states that the shape tells apart on one square.
const fn radix(shape: usize) -> usize {
    if shape < DISC_SHAPES { 3 } else { 5 }
}

/// Where each shape's table starts when all lie end to end, and then where the last one ends.
pub const TABLE_STARTS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        if SHAPES[shape].shares_table {
            starts[shape] = starts[shape - 1];
        } else {
            starts[shape] = starts[SHAPES.len()];
            starts[SHAPES.len()] += radix(shape).pow(SHAPES[shape].squares.len() as u32);
        }
        shape += 1;
    }
    starts
};

/// What a digit of 1 on `square` adds to the index of a shape that is turned clockwise.
pub const fn place_value(shape: usize, turns: usize, square: usize) -> i16 {
    let mut digit = 0;
    while digit < SHAPES[shape].squares.len() {
        if turned(SHAPES[shape].squares[digit], turns) as usize == square {
            return radix(shape).pow(digit as u32) as i16;
        }
        digit += 1;
    }
    0
}

const fn turned(square: u8, clockwise_turns: usize) -> u8 {
    match clockwise_turns {
        0 => square,
        _ => turned(square % 8 * 8 + 7 - square / 8, clockwise_turns - 1),
    }
}

/// For each index of the shape's table, the index of the same contents mirrored: across the
/// diagonal for a corner's shape, left to right for a side's. A shape that is not its own mirror
/// image maps each index to itself.
pub fn mirror_images(shape: usize) -> Vec<usize> {
    let Shape { squares: own, is_side, .. } = SHAPES[shape];
    let mirror = |square: u8| if is_side { square ^ 7 } else { square % 8 * 8 + square / 8 };
    let digits: Option<Vec<_>> =
        own.iter().map(|&square| own.iter().position(|&other| other == mirror(square))).collect();
    let mut images = vec![0];
    for digit in digits.unwrap_or_else(|| (0..own.len()).collect()) {
        let (value, lower) = (radix(shape).pow(digit as u32), images.len());
        for index in 0..(radix(shape) - 1) * lower {
            images.push(images[index] + value);
        }
    }
    images
}
