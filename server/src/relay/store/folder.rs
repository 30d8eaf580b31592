//! The folder of the store, which one server holds at a time.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use fs4::fs_std::FileExt;

use super::trouble::{DAMAGED, explain};

pub struct Folder {
    data_file: PathBuf,
    /// The system unlocks it when the server ends, however that happens.
    _lock: File,
}

impl Folder {
    /// LMDB would let two servers share a folder, but neither would hear the other's players.
    pub fn claim(path: &Path) -> Result<Self> {
        let explained = |error| anyhow!(explain(error));
        let lock = File::create(path.join("server.lock")).map_err(explained)?;
        ensure!(
            lock.try_lock_exclusive().map_err(explained)?,
            "another server is using this folder; stop it, or choose another --data"
        );
        let data_file = path.join("data.mdb");
        // LMDB would take an empty file for a new store.
        ensure!(
            !data_file.metadata().is_ok_and(|file| file.len() == 0),
            DAMAGED
        );
        Ok(Self {
            data_file,
            _lock: lock,
        })
    }

    /// LMDB goes on writing to a file that has been deleted.
    pub fn ensure_present(&self) -> Result<()> {
        ensure!(
            self.data_file.exists(),
            "data.mdb has been removed, so no event will outlast this server; restart it"
        );
        Ok(())
    }
}
