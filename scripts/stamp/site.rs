//! The folder that is being built, and the names of its files.

use std::{
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::PathBuf,
};

use crate::Result;

const HASH_DIGITS: usize = 16;

/// A file that is named by its content.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Asset {
    /// As the source knows it: `locales/da.json`.
    pub name: String,
    /// As the host knows it: `locales/da-0123456789abcdef.json`.
    pub file: String,
    pub size: usize,
}

pub struct Site(PathBuf);

impl Site {
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.join(file)
    }

    /// Every file at any depth, with `/` between folders, in order.
    pub fn files(&self) -> Result<Vec<String>> {
        let (mut files, mut folders) = (Vec::new(), vec![String::new()]);
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(self.path(&folder))? {
                let entry = entry?;
                let file = format!("{folder}{}", entry.file_name().to_string_lossy());
                if entry.path().is_dir() {
                    folders.push(file + "/");
                } else {
                    files.push(file);
                }
            }
        }
        files.sort();
        Ok(files)
    }

    /// Renames a file, replacing any hash that its name has.
    pub fn name_by_content(&self, old: &str) -> Result<Asset> {
        let (stem, extension) = old
            .rsplit_once('.')
            .ok_or(format!("{old} has no extension"))?;
        let stem = match stem.rsplit_once('-') {
            Some((plain, suffix)) if is_hash(suffix) => plain,
            _ => stem,
        };
        let content = fs::read(self.path(old))?;
        let file = format!("{stem}-{}.{extension}", hash(&content));
        fs::rename(self.path(old), self.path(&file))?;
        Ok(Asset {
            name: format!("{stem}.{extension}"),
            file,
            size: content.len(),
        })
    }
}

pub fn hash(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:0HASH_DIGITS$x}", hasher.finish())
}

fn is_hash(text: &str) -> bool {
    text.len() == HASH_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}
