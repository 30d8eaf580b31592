//! An event's content: `LETTER.FLEET`, each in Base64, as a nonce and XChaCha20-Poly1305 ciphertext.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use rand_chacha::{ChaCha20Rng, rand_core::Rng};

use crate::relay::{Hex, Letter, Post, PublicKey, Secret};

const NONCE_BYTES: usize = 24;
/// The length of a fleet's text would tell how many of its ships end in column 10.
const PADDED_FLEET: usize = 128;

pub struct Cipher {
    room: Key,
    seat: Option<Key>,
}

impl Cipher {
    pub fn new(room: Secret, seat: Option<Secret>) -> Self {
        Self {
            room: Key(Hex::derive("letter", &[&room.0])),
            seat: seat.map(|seat| Key(Hex::derive("fleet", &[&room.0, &seat.0]))),
        }
    }

    pub fn seal(&self, post: &Post, author: PublicKey, random: &mut ChaCha20Rng) -> Option<String> {
        let length = Letter::read(&post.letter).ok()?.padded_length();
        // JSON may end in spaces, so a page of any release reads it.
        let padded = post.letter.clone() + &" ".repeat(length.saturating_sub(post.letter.len()));
        let letter = self.room.seal(&padded, author, random)?;
        let fleet = format!("{:PADDED_FLEET$}", post.fleet);
        let fleet = self.seat.as_ref()?.seal(&fleet, author, random)?;
        Some(format!("{letter}.{fleet}"))
    }

    pub fn open_letter(&self, content: &str, author: PublicKey) -> Option<String> {
        self.room.open(content.split('.').next()?, author)
    }

    pub fn open_fleet(&self, content: &str, author: PublicKey) -> Option<String> {
        let sealed = content.split('.').nth(1)?;
        self.seat.as_ref()?.open(sealed, author)
    }
}

/// The author is the associated data, so that a relay cannot sign a guest's letter as its own and
/// take the seat.
struct Key(Hex<32>);

impl Key {
    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&self.0.0.into())
    }

    fn seal(&self, text: &str, author: PublicKey, random: &mut ChaCha20Rng) -> Option<String> {
        let mut nonce = [0; NONCE_BYTES];
        random.fill_bytes(&mut nonce);
        let (msg, aad) = (text.as_bytes(), &author.0);
        let sealed = self.cipher().encrypt(&nonce.into(), Payload { msg, aad });
        Some(STANDARD_NO_PAD.encode([&nonce, &sealed.ok()?[..]].concat()))
    }

    fn open(&self, sealed: &str, author: PublicKey) -> Option<String> {
        let bytes = STANDARD_NO_PAD.decode(sealed).ok()?;
        let (&nonce, msg) = bytes.split_first_chunk::<NONCE_BYTES>()?;
        let aad = &author.0;
        let text = self.cipher().decrypt(&nonce.into(), Payload { msg, aad });
        Some(str::from_utf8(&text.ok()?).ok()?.trim_end().into())
    }
}
