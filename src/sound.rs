//! Quiet sounds, synthesised from single tones.

use crate::dom::window;
use crossflip_app::Sound;
use js_sys::Reflect;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

struct Tone {
    /// Seconds from now.
    delay: f64,
    hertz: f32,
    seconds: f64,
    volume: f32,
}

fn tones(sound: Sound) -> Vec<Tone> {
    // A result waits for the last discs to flip.
    let tune = |notes: &[f32]| {
        let note = |(&hertz, beat)| Tone {
            delay: 0.5 + 0.13 * f64::from(beat),
            hertz,
            seconds: 0.4,
            volume: 0.07,
        };
        notes.iter().zip(0u8..).map(note).collect()
    };
    match sound {
        Sound::Move { flipped } => {
            let knock = Tone { delay: 0.0, hertz: 280.0, seconds: 0.09, volume: 0.14 };
            let ticks = (1..=flipped.min(5)).map(|disc| Tone {
                delay: 0.12 + 0.055 * f64::from(disc),
                hertz: 620.0 + 45.0 * f32::from(disc),
                seconds: 0.045,
                volume: 0.035,
            });
            [knock].into_iter().chain(ticks).collect()
        }
        Sound::Win => tune(&[523.3, 659.3, 784.0, 1046.5]),
        Sound::Fanfare => tune(&[392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5, 1318.5]),
        Sound::Loss => tune(&[440.0, 392.0, 329.6]),
        Sound::Draw => tune(&[493.9, 493.9]),
    }
}

#[derive(Default)]
pub struct Speaker {
    context: Option<AudioContext>,
    /// Whether the last sound found the context not running.
    was_stalled: bool,
}

impl Speaker {
    pub fn prepare(&mut self) {
        self.context = self.context.take().or_else(|| AudioContext::new().ok());
    }

    /// Plays what it can: a browser without audio is no reason to disturb the game.
    pub fn play(&mut self, sound: Sound) {
        self.prepare();
        let Some(context) = self.context.as_ref().filter(|_| may_make_sound()) else { return };
        let is_stalled = context.state() != AudioContextState::Running;
        if is_stalled {
            let _ = context.resume();
        }
        // A context resumes in a moment. On one that does not, tones would pile up unheard.
        if std::mem::replace(&mut self.was_stalled, is_stalled) && is_stalled {
            return;
        }
        let _ = tones(sound).iter().try_for_each(|tone| schedule(context, tone));
    }
}

/// Browsers keep a page silent until someone has touched it.
fn may_make_sound() -> bool {
    let activation = Reflect::get(&window().navigator(), &"userActivation".into());
    let was_touched =
        activation.and_then(|activation| Reflect::get(&activation, &"hasBeenActive".into()));
    was_touched.ok().is_none_or(|was_touched| was_touched.is_truthy())
}

fn schedule(context: &AudioContext, tone: &Tone) -> Result<(), JsValue> {
    let start = context.current_time() + tone.delay;
    let (oscillator, envelope) = (context.create_oscillator()?, context.create_gain()?);
    oscillator.frequency().set_value(tone.hertz);
    let gain = envelope.gain();
    gain.set_value_at_time(0.0, start)?;
    gain.linear_ramp_to_value_at_time(tone.volume, start + 0.004)?;
    gain.exponential_ramp_to_value_at_time(0.0001, start + tone.seconds)?;
    oscillator
        .connect_with_audio_node(&envelope)?
        .connect_with_audio_node(&context.destination())?;
    oscillator.start_with_when(start)?;
    oscillator.stop_with_when(start + tone.seconds)
}
