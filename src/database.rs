//! The library's IndexedDB. Each profile has a database, with one store of text under text keys.

use crossflip_library::{Database, Librarian, ProfileId};
use idb::{
    DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Request, Transaction,
    TransactionMode,
};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use wasm_bindgen::JsValue;
use web_sys::IdbTransaction;

const STORE: &str = "library";

thread_local! {
    /// With the profile whose entries it has cached.
    static LIBRARIAN: RefCell<Option<(ProfileId, Librarian)>> = RefCell::default();
    /// The latest transaction. They follow each other, so no other can be open.
    static TRANSACTION: Cell<Option<IdbTransaction>> = const { Cell::new(None) };
    static INTERRUPTIONS: Cell<u32> = const { Cell::new(0) };
}

/// Does one of the librarian's jobs, on whichever thread this is, and passes the reply to `send`.
pub fn serve(profile: ProfileId, job: Rc<[u8]>, send: impl FnOnce(Vec<u8>) + 'static) {
    let interruptions = INTERRUPTIONS.get();
    wasm_bindgen_futures::spawn_local(async move {
        let known = LIBRARIAN.take().filter(|(served, _)| *served == profile);
        let (_, mut librarian) = known.unwrap_or_default();
        // A connection that is kept open would block a later release, and browsers drop idle ones.
        let connection = Connection::open(profile, interruptions).await;
        let reply = librarian.run(&job, connection.as_ref()).await;
        if INTERRUPTIONS.get() == interruptions {
            LIBRARIAN.set(Some((profile, librarian)));
            send(reply);
        }
    });
}

/// Lets go of the database. A job that is under way on this thread gets no reply.
pub fn interrupt() {
    INTERRUPTIONS.set(INTERRUPTIONS.get() + 1);
    if let Some(transaction) = TRANSACTION.take() {
        // It may have ended already.
        let _ = transaction.abort();
    }
}

/// The browser does it as soon as no job has the database open.
pub fn delete(profile: ProfileId) {
    let _ = Factory::new().and_then(|factory| factory.delete(&profile.database()));
}

struct Connection {
    database: idb::Database,
    /// How many there had been when its job began. It is of no use after the next.
    interruptions: u32,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.database.close();
    }
}

impl Connection {
    async fn open(profile: ProfileId, interruptions: u32) -> Option<Self> {
        let mut request = Factory::new().ok()?.open(&profile.database(), None).ok()?;
        request.on_upgrade_needed(|event| {
            if let Ok(database) = event.database() {
                // If this fails, so does every transaction, which is reported.
                let _ = database.create_object_store(STORE, ObjectStoreParams::new());
            }
        });
        request.await.ok().map(|database| Self { database, interruptions })
    }

    fn begin(&self, mode: TransactionMode) -> Option<(IdbTransaction, ObjectStore)> {
        if INTERRUPTIONS.get() != self.interruptions {
            return None;
        }
        let transaction = self.database.transaction(&[STORE], mode).ok()?;
        let store = transaction.object_store(STORE).ok()?;
        let transaction = IdbTransaction::from(transaction);
        TRANSACTION.set(Some(transaction.clone()));
        Some((transaction, store))
    }
}

impl Database for Connection {
    async fn scan(&self, after: &str, before: &str, limit: u32) -> Option<Vec<(String, String)>> {
        let (_, store) = self.begin(TransactionMode::ReadOnly)?;
        let range = KeyRange::bound(&after.into(), &before.into(), Some(true), Some(true)).ok()?;
        let keys = store.get_all_keys(Some(range.clone().into()), Some(limit)).ok()?.await.ok()?;
        let values = store.get_all(Some(range.into()), Some(limit)).ok()?.await.ok()?;
        let text = |value: JsValue| value.as_string().unwrap_or_default();
        Some(keys.into_iter().map(text).zip(values.into_iter().map(text)).collect())
    }

    async fn get(&self, keys: &[String]) -> Option<Vec<Option<String>>> {
        read(&self.begin(TransactionMode::ReadOnly)?.1, keys).await
    }

    async fn update(
        &self,
        keys: &[String],
        change: impl FnOnce(Vec<Option<String>>) -> Vec<(String, Option<String>)>,
    ) -> Option<()> {
        let (transaction, store) = self.begin(TransactionMode::ReadWrite)?;
        let write = |(key, value): (String, Option<String>)| match value {
            Some(value) => store.put(&value.into(), Some(&key.into())).is_ok(),
            None => store.delete(JsValue::from(key)).is_ok(),
        };
        if !change(read(&store, keys).await?).into_iter().all(write) {
            let _ = transaction.abort();
            return None;
        }
        // A full disk shows only here.
        let result = Transaction::from(transaction.clone()).await;
        // The wait ends at the first error, and more can follow it to handlers that are gone.
        transaction.set_onerror(None);
        transaction.set_onabort(None);
        result.ok()?.is_committed().then_some(())
    }
}

async fn read(store: &ObjectStore, keys: &[String]) -> Option<Vec<Option<String>>> {
    let ask = |key: &String| store.get(JsValue::from(key)).ok();
    let mut requests: Vec<_> = keys.iter().map(ask).collect::<Option<_>>()?;
    // Requests end in order, so only the last needs waiting for.
    let Some(last) = requests.pop() else { return Some(Vec::new()) };
    let last = last.await.ok()?.unwrap_or_default();
    let values = requests.iter().map(|request| request.result().ok()).chain([Some(last)]);
    values.map(|value| Some(value?.as_string())).collect()
}
