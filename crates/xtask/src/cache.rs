//! Remembering the results of slow build steps, so that a build with no changes repeats none.

use crate::shell::target_dir;
use anyhow::Result;
use sha2::{Digest, Sha256};
use std::fs;
use std::path::PathBuf;

/// A folder with the last result of each step.
pub struct Cache(PathBuf);

impl Cache {
    pub fn open() -> Result<Self> {
        Self::in_folder(target_dir()?.join("xtask-cache"))
    }

    fn in_folder(folder: PathBuf) -> Result<Self> {
        fs::create_dir_all(&folder)?;
        Ok(Self(folder))
    }

    /// The result of the step called `name`. `inputs` must hold all that the result depends on.
    pub fn get_or_make(
        &self,
        name: &str,
        inputs: &[&[u8]],
        make: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let hashes = inputs.iter().map(Sha256::digest);
        let key = hashes.fold(Sha256::new(), Sha256::chain_update).finalize();
        let file = self.0.join(name);
        if let Some(result) = fs::read(&file).unwrap_or_default().strip_prefix(&key[..]) {
            return Ok(result.to_vec());
        }
        let result = make()?;
        // A build that is interrupted must not leave half a result behind a valid key.
        let draft = self.0.join(format!("{name}.draft"));
        fs::write(&draft, [&key[..], &result].concat())?;
        fs::rename(draft, file)?;
        Ok(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_is_repeated_only_when_an_input_changes() {
        let folder = target_dir().unwrap().join("tmp/cache");
        let _ = fs::remove_dir_all(&folder);
        let cache = Cache::in_folder(folder).unwrap();
        let get = |name, inputs: &[&[u8]], made: &[u8]| {
            cache.get_or_make(name, inputs, || Ok(made.to_vec())).unwrap()
        };
        assert_eq!(get("step", &[b"ab", b"c"], b"first"), b"first");
        assert_eq!(get("step", &[b"ab", b"c"], b"second"), b"first");
        assert_eq!(get("other step", &[b"ab", b"c"], b"third"), b"third");
        assert_eq!(get("step", &[b"a", b"bc"], b"fourth"), b"fourth");
    }
}
