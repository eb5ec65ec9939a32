//! The time that each side has left, from the clocks of a GGF game and the times of its moves.

use crossflip_core::Side;
use crossflip_records::ggf_properties;

/// A side without a clock has all the time that it wants.
#[derive(Default)]
pub(super) struct Clocks([Option<Clock>; 2]);

#[derive(Clone, Copy)]
struct Clock {
    left_ms: u32,
    increment_ms: u32,
}

/// The text that stands where a time should.
pub(super) struct NotATime<'a>(pub &'a str);

impl Clocks {
    /// The clocks after the last move of `ggf`.
    pub fn of_game(ggf: &str) -> Result<Self, NotATime<'_>> {
        let properties = ggf_properties(ggf);
        let get = |wanted: &str| properties.iter().find(|(key, _)| key == wanted);
        let mut clocks = Self::default();
        for (clock, own_key) in clocks.0.iter_mut().zip(["TB", "TW"]) {
            if let Some((_, setting)) = get(own_key).or(get("TI")) {
                *clock = Clock::read(setting)?;
            }
        }
        for (key, written_move) in &properties {
            match key.as_str() {
                "B" => clocks.charge(Side::First, written_move)?,
                "W" => clocks.charge(Side::Second, written_move)?,
                _ => {}
            }
        }
        Ok(clocks)
    }

    /// Takes the time of a move, written `square/score/time`, from the clock of `side`.
    pub fn charge<'a>(&mut self, side: Side, written_move: &'a str) -> Result<(), NotATime<'a>> {
        if let Some(clock) = &mut self.0[side.index()] {
            let spent_ms = millis(written_move.split('/').nth(2).unwrap_or_default())?;
            clock.left_ms =
                clock.left_ms.saturating_sub(spent_ms).saturating_add(clock.increment_ms);
        }
        Ok(())
    }

    pub fn left_ms(&self, side: Side) -> Option<u32> {
        self.0[side.index()].map(|clock| clock.left_ms)
    }
}

impl Clock {
    /// Reads `time/increment/overtime`. Going into overtime forfeits the win, so it is not counted.
    fn read(setting: &str) -> Result<Option<Self>, NotATime<'_>> {
        let mut parts = setting.split('/');
        let left_ms = millis(parts.next().unwrap_or_default())?;
        let increment_ms = millis(parts.next().unwrap_or_default())?;
        // Untimed games are written with a clock of zero.
        Ok((left_ms > 0).then_some(Self { left_ms, increment_ms }))
    }
}

/// Reads `2.5`, `15:00` or `1:00:00`. Nothing is zero, and GGS's options after a comma are left out.
fn millis(text: &str) -> Result<u32, NotATime<'_>> {
    let time = text.split(',').next().unwrap_or_default().trim();
    let mut seconds = 0.0;
    for part in time.split(':').map(|part| if part.is_empty() { "0" } else { part }) {
        // A float may also be written with a sign or an exponent, which no clock is.
        let is_plain = part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        seconds =
            60.0 * seconds + part.parse::<f64>().ok().filter(|_| is_plain).ok_or(NotATime(text))?;
    }
    Ok((seconds * 1000.0).round() as u32)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn left_ms(properties: &str) -> Result<[Option<u32>; 2], String> {
        match Clocks::of_game(&format!("1 (;GM[Othello]{properties};)")) {
            Ok(clocks) => Ok(Side::BOTH.map(|side| clocks.left_ms(side))),
            Err(NotATime(text)) => Err(text.to_owned()),
        }
    }

    #[test]
    fn each_side_pays_for_its_own_moves() {
        for (properties, black, white) in [
            ("TI[15:00]", 900_000, 900_000),
            ("TI[1:00:00//02:00]B[f5//1:02.5]W[d6/-1.5]", 3_537_500, 3_600_000),
            ("TI[0.5]KB[1/2/3]B[F5/0/.0129]W[D6//9]", 487, 0),
            ("TI[9]TW[1:00,N/0:05]B[f5//1]W[d6//2]", 8_000, 63_000),
        ] {
            assert_eq!(left_ms(properties), Ok([Some(black), Some(white)]), "{properties}");
        }
    }

    #[test]
    fn a_game_may_be_untimed() {
        for properties in ["", "TI[]", "TI[0]", "TI[00:00//02:00]B[f5//soon]"] {
            assert_eq!(left_ms(properties), Ok([None; 2]), "{properties}");
        }
    }

    #[test]
    fn what_is_no_time_is_named() {
        assert_eq!(left_ms("TI[5 min]"), Err("5 min".into()));
        assert_eq!(left_ms("TI[5:00]B[f5//1.000E9]"), Err("1.000E9".into()));
    }
}
