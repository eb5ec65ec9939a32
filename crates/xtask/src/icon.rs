//! Drawing the logo as PNG icons. The shapes and colours are those of the favicon in `www/index.html`.

use anyhow::Result;
use flate2::{Compression, Crc, write::ZlibEncoder};
use std::f32::consts::SQRT_2;
use std::io::Write;

/// The side of the logo, in the units of the lengths below.
const SIDE: f32 = 32.0;
const GREEN: [u8; 3] = [0x2b, 0x7d, 0x57];
const BLACK: [u8; 3] = [0x15, 0x17, 0x16];
const WHITE: [u8; 3] = [0xff, 0xff, 0xff];

pub struct Icon {
    pub name: &'static str,
    pixels: u32,
    corner_radius: f32,
    disc_radius: f32,
}

/// Android and iOS cut their own outline from a full square, and Android cuts deep.
pub const ICONS: [Icon; 4] = [
    Icon { name: "icon-192.png", pixels: 192, corner_radius: 8.0, disc_radius: 11.0 },
    Icon { name: "icon-512.png", pixels: 512, corner_radius: 8.0, disc_radius: 11.0 },
    Icon { name: "icon-maskable.png", pixels: 512, corner_radius: 0.0, disc_radius: 9.5 },
    Icon { name: "apple-touch-icon.png", pixels: 180, corner_radius: 0.0, disc_radius: 11.0 },
];

impl Icon {
    pub fn png(&self) -> Result<Vec<u8>> {
        const UNFILTERED: u8 = 0;
        const EIGHT_BIT_RGBA: [u8; 5] = [8, 6, 0, 0, 0];
        let mut rows = ZlibEncoder::new(Vec::new(), Compression::best());
        for row in 0..self.pixels {
            let colours = (0..self.pixels).flat_map(|column| self.colour_at(column, row));
            rows.write_all(&Vec::from_iter([UNFILTERED].into_iter().chain(colours)))?;
        }
        let side = self.pixels.to_be_bytes();
        let header = chunk(b"IHDR", &[&side[..], &side, &EIGHT_BIT_RGBA].concat());
        let signature = b"\x89PNG\r\n\x1a\n".to_vec();
        Ok([signature, header, chunk(b"IDAT", &rows.finish()?), chunk(b"IEND", &[])].concat())
    }

    fn colour_at(&self, column: u32, row: u32) -> [u8; 4] {
        let pixel = SIDE / self.pixels as f32;
        let [x, y] = [column, row].map(|index| (index as f32 + 0.5) * pixel - SIDE / 2.0);
        // How much of the pixel a shape covers, from how far outside its edge the pixel's centre is.
        let cover = |outside: f32| (0.5 - outside / pixel).clamp(0.0, 1.0);

        let disc = mix(WHITE, BLACK, cover((x + y) / SQRT_2));
        let [red, green, blue] = mix(GREEN, disc, cover(x.hypot(y) - self.disc_radius));
        let [across, down] = [x, y].map(|offset| offset.abs() - (SIDE / 2.0 - self.corner_radius));
        let is_in_corner = across > 0.0 && down > 0.0;
        let tile = if is_in_corner { cover(across.hypot(down) - self.corner_radius) } else { 1.0 };
        [red, green, blue, (tile * 255.0).round() as u8]
    }
}

fn mix(under: [u8; 3], over: [u8; 3], share: f32) -> [u8; 3] {
    [0, 1, 2].map(|channel| {
        (f32::from(under[channel]) * (1.0 - share) + f32::from(over[channel]) * share).round() as u8
    })
}

fn chunk(kind: &[u8; 4], data: &[u8]) -> Vec<u8> {
    let mut checksum = Crc::new();
    checksum.update(kind);
    checksum.update(data);
    [&(data.len() as u32).to_be_bytes(), kind, data, &checksum.sum().to_be_bytes()].concat()
}
