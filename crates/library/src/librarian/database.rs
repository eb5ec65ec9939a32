//! The key-value store that the librarian works on. In a browser it is IndexedDB.

/// Text under keys, in the order of the keys. `None` from a method means that it failed.
#[allow(async_fn_in_trait, reason = "it is used on one thread")]
pub trait Database {
    /// Up to `limit` entries whose keys lie strictly between `after` and `before`.
    async fn scan(&self, after: &str, before: &str, limit: u32) -> Option<Vec<(String, String)>>;

    /// The value of each key.
    async fn get(&self, keys: &[String]) -> Option<Vec<Option<String>>>;

    /// In one transaction, gives `change` the value of each key, and then writes the entries that it
    /// returns, removing those without a value. It succeeds only once that is committed.
    async fn update(
        &self,
        keys: &[String],
        change: impl FnOnce(Vec<Option<String>>) -> Vec<(String, Option<String>)>,
    ) -> Option<()>;
}

/// Stands in where there is no database: it is empty, and stores nothing.
pub struct NoDatabase;

impl Database for NoDatabase {
    async fn scan(&self, _: &str, _: &str, _: u32) -> Option<Vec<(String, String)>> {
        Some(Vec::new())
    }

    async fn get(&self, keys: &[String]) -> Option<Vec<Option<String>>> {
        Some(vec![None; keys.len()])
    }

    async fn update(
        &self,
        _: &[String],
        _: impl FnOnce(Vec<Option<String>>) -> Vec<(String, Option<String>)>,
    ) -> Option<()> {
        None
    }
}
