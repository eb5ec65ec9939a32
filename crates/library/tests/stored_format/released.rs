//! What earlier releases really stored.

use crate::support::NOW;
use crossflip_library::{Entry, IncomingEntry, KeyValue, keys, read_backup, read_table};
use serde_json::Value;

fn entries(backup: &[u8]) -> Vec<KeyValue> {
    read_backup(backup, String::from_utf8_lossy).unwrap()
}

/// `new` without the fields that `old` lacks, which later releases have added.
fn without_new_fields(new: Value, old: &Value) -> Value {
    let Value::Object(fields) = new else { return new };
    let known = fields.into_iter().filter_map(|(name, value)| {
        let value = without_new_fields(value, old.get(&name)?);
        Some((name, value))
    });
    Value::Object(known.collect())
}

#[test]
fn entries_of_version_2_are_written_back_with_every_field_unchanged() {
    let mut entries = entries(include_bytes!("../../../app/tests/released/67ba3c4/backup.json"));
    entries.retain(|(key, _)| !key.starts_with("v2."));
    assert!(entries.len() > 10);
    for (key, value) in entries {
        let entry = Entry::read(&key, &value).unwrap();
        let [mut old, new] = [value, entry.to_stored()].map(|it| it.parse::<Value>().unwrap());
        // A judgement's reason is no longer stored, because it follows from the scores.
        for judgement in old["data"].as_array_mut().into_iter().flatten() {
            judgement.as_object_mut().unwrap().remove("reason");
        }
        assert_eq!((entry.key(), without_new_fields(new, &old)), (key, old));
    }
}

#[test]
fn games_of_version_1_migrate_to_the_same_ids_in_every_release() {
    let entries = entries(include_bytes!("../../../app/tests/backup-v1.json"));
    let migrated =
        entries.iter().filter_map(|(key, value)| IncomingEntry::read(key, value, NOW).unwrap());
    let games = migrated
        .map(|it| (it.entry.key(), it.former_id))
        .filter(|(key, _)| key.starts_with(keys::GAME));
    let expected = [
        ("game.0bf3aac0235dfb6c", Some(0xa867b922a6ff6902)),
        ("game.aae0f88e3084c47d", None),
        ("game.a517b8ce2e17b80d", None),
    ];
    assert_eq!(Vec::from_iter(games), expected.map(|(key, former_id)| (key.to_owned(), former_id)));
}

#[test]
fn a_finished_game_on_a_table_of_version_1_gets_the_id_that_it_was_listed_under() {
    let table = concat!(
        r#"{"version":1,"data":{"history":{"start":"--------- X","moves":"a1 b1 a2 b2 a3"},"#,
        r#""cursor":5,"control":"players","side":"first","opponent":"human","#,
        r#""auto_levels":["medium","hard"],"seed":7,"helped":false,"weakest":null,"#,
        r#""is_touched":true,"awaits_opening":false,"opening_plies":0}}"#,
    );
    assert_eq!(read_table(table, NOW).unwrap().1.id(), 0xdd731be7f5701fa5);
}
