//! The folder where a run keeps its games and its state, so that it can be resumed.

use crate::fit::Fitter;
use crate::selfplay::Sample;
use anyhow::{Context, Result};
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

pub struct Workspace(PathBuf);

impl Workspace {
    pub fn open(folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Self(folder))
    }

    fn round_path(&self, round: usize) -> PathBuf {
        self.0.join(format!("round-{round:03}.bin"))
    }

    /// The positions of a finished round.
    pub fn samples(&self, round: usize) -> Result<Vec<Sample>> {
        let path = self.round_path(round);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        let samples = bytemuck::try_cast_slice(&bytes).ok().filter(|samples| !samples.is_empty());
        samples.map(Vec::from).with_context(|| format!("{} is damaged", path.display()))
    }

    /// The number of finished rounds and the state after them, unless this is a new run.
    pub fn checkpoint(&self) -> Result<Option<(usize, Fitter)>> {
        let path = self.0.join("checkpoint.bin");
        let Some(bytes) = read_if_there(&path)? else { return Ok(None) };
        let read = |(rounds, state): (&[u8; 8], &[u8])| {
            Some((u64::from_le_bytes(*rounds) as usize, Fitter::from_bytes(state)?))
        };
        let checkpoint = bytes.split_first_chunk().and_then(read);
        checkpoint
            .map(Some)
            .with_context(|| format!("{} does not fit this network", path.display()))
    }

    pub fn save_round(&self, round: usize, samples: &[Sample], fitter: &Fitter) -> Result<()> {
        write_whole(&self.round_path(round), bytemuck::cast_slice(samples))?;
        let bytes = [&(round as u64 + 1).to_le_bytes()[..], &fitter.to_bytes()].concat();
        write_whole(&self.0.join("checkpoint.bin"), &bytes)
    }

    fn final_path(&self, rounds: usize, batches: usize) -> PathBuf {
        self.0.join(format!("final-{rounds}-{batches}.bin"))
    }

    /// The state after a final fit of `batches` that followed `rounds`, if there was one.
    pub fn final_fit(&self, rounds: usize, batches: usize) -> Result<Option<Fitter>> {
        let path = self.final_path(rounds, batches);
        let Some(bytes) = read_if_there(&path)? else { return Ok(None) };
        let fitter = Fitter::from_bytes(&bytes);
        fitter.map(Some).with_context(|| format!("{} does not fit this network", path.display()))
    }

    pub fn save_final_fit(&self, rounds: usize, batches: usize, fitter: &Fitter) -> Result<()> {
        write_whole(&self.final_path(rounds, batches), &fitter.to_bytes())
    }
}

/// A file that is there but cannot be read must not pass for a fresh start, which would replace it.
pub fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>> {
    match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => bytes.map(Some).with_context(|| format!("cannot read {}", path.display())),
    }
}

/// Writes so that an interrupted run never leaves half a file.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    let written = fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, path));
    written.with_context(|| format!("cannot write {}", path.display()))
}
