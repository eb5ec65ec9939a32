//! What the engine has learnt about one variant of Othello, and the files that hold it.

use crate::book::Book;
use crate::eval::Network;
use crate::search::Margins;
use crate::solved_openings::SolvedOpenings;
use crossflip_core::Variant;
use std::borrow::Cow;
use std::sync::Arc;

/// A variant's files, still packed.
#[derive(Clone)]
pub(crate) struct DataFiles {
    weights: Cow<'static, [u8]>,
    margins: Cow<'static, [u8]>,
    /// Empty except in 6x6.
    openings: Cow<'static, [u8]>,
}

impl DataFiles {
    /// WebAssembly has only standard Othello's built in, so that the others load on demand.
    pub fn built_in(variant: Variant) -> Option<Self> {
        macro_rules! file {
            ($name:literal) => {
                Cow::Borrowed(&include_bytes!(concat!("../data/", $name))[..])
            };
        }
        let (weights, margins, openings) = match variant {
            Variant::Standard => (file!("weights.bin"), file!("margins.bin"), Cow::default()),
            _ if cfg!(target_family = "wasm") => return None,
            Variant::Small => (
                file!("othello6/weights.bin"),
                file!("othello6/margins.bin"),
                file!("othello6/openings.bin"),
            ),
            Variant::Anti => (file!("anti/weights.bin"), file!("anti/margins.bin"), Cow::default()),
        };
        Some(Self { weights, margins, openings })
    }

    /// Splits the files of a variant's folder, joined in the order of their names. Each has its
    /// length before it, as a little-endian `u32`.
    pub fn from_joined(mut bytes: &[u8]) -> Option<Self> {
        let mut files = Vec::new();
        while let Some((length, rest)) = bytes.split_first_chunk() {
            let (file, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            files.push(Cow::Owned(file.to_vec()));
            bytes = rest;
        }
        let mut files = files.into_iter();
        let (margins, weights) = (files.next()?, files.next_back()?);
        Some(Self { weights, margins, openings: files.next().unwrap_or_default() })
    }

    /// `None` if a file does not fit its layout.
    pub fn unpack(&self, variant: Variant) -> Option<GameData> {
        let network = Arc::new(Network::from_file(&self.weights, variant)?);
        let mut data = GameData::new(network, Margins::from_file(&self.margins)?);
        if !self.openings.is_empty() {
            data.solved = SolvedOpenings(Book::read(variant, &mut &*self.openings)?);
        }
        Some(data)
    }
}

/// The evaluation and the solved openings of one variant.
#[derive(Clone)]
pub(crate) struct GameData {
    pub network: Arc<Network>,
    pub margins: Margins,
    pub solved: SolvedOpenings,
}

impl GameData {
    /// Without openings.
    pub fn new(network: Arc<Network>, margins: Margins) -> Self {
        Self { network, margins, solved: SolvedOpenings::default() }
    }

    pub fn variant(&self) -> Variant {
        self.network.rules().variant
    }
}
