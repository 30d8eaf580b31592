use gloo::utils::window;
use web_sys::Storage;

use crate::app::state::KeyValueStore;

/// gloo's wrapper is not used, because it throws when storage is blocked.
pub struct LocalStorage;

fn storage() -> Option<Storage> {
    window().local_storage().ok().flatten()
}

impl KeyValueStore for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok().flatten()
    }

    fn set(&self, key: &str, text: Option<&str>) -> bool {
        storage().is_some_and(|storage| match text {
            Some(text) => storage.set_item(key, text).is_ok(),
            None => storage.remove_item(key).is_ok(),
        })
    }

    fn keys(&self) -> Vec<String> {
        (0..)
            .map_while(|index| storage()?.key(index).ok()?)
            .collect()
    }
}
