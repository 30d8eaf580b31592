//! The page's logic, without a browser: the reducer, the storage, the formats and the wording.

mod adviser;
mod backups;
mod battle;
mod career;
mod catalogues;
mod challenge_links;
mod challenges;
mod coaching;
mod daily;
mod fixtures;
mod friends;
mod gestures;
mod history;
mod hostile;
mod links;
mod menu;
mod placing;
mod practice;
mod rank;
mod review;
mod show;
mod storage;
mod tab;
mod typing;
mod weapons;
mod wording;
