//! Drawing the logo as PNG icons. The shapes and colours are those of the favicon in `www/index.html`.

use anyhow::Result;
use std::f32::consts::SQRT_2;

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
        let mut rgba = Vec::new();
        for row in 0..self.pixels {
            rgba.extend((0..self.pixels).flat_map(|column| self.colour_at(column, row)));
        }
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.pixels, self.pixels);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::High);
        // Flat colours pack best as they are.
        encoder.set_filter(png::Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rgba)?;
        writer.finish()?;
        Ok(file)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_icon_is_a_split_disc_on_a_rounded_green_tile() {
        let file = std::io::Cursor::new(ICONS[0].png().unwrap());
        let mut rgba = vec![0; 192 * 192 * 4];
        png::Decoder::new(file).read_info().unwrap().next_frame(&mut rgba).unwrap();
        let on_diagonal = |index: usize| &rgba[4 * 193 * index..][..4];
        assert_eq!(on_diagonal(0)[3], 0);
        for (index, colour) in [(30, GREEN), (80, BLACK), (110, WHITE)] {
            assert_eq!(on_diagonal(index), [&colour[..], &[255]].concat());
        }
    }
}
