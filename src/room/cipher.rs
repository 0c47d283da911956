//! A connection's key, and encrypting with it.
//!
//! SPAKE2 turns the code's short secret into a new key for each connection. A listener learns
//! nothing to test guesses against, and an impostor at either end gets one guess a connection.
//! ChaCha20-Poly1305 then encrypts and authenticates every message.

use chacha20poly1305::aead::{Aead, KeyInit};
use chacha20poly1305::{ChaCha20Poly1305, Nonce};
use spake2::{Ed25519Group, Identity, Password, Spake2};

use super::code::Secret;

#[derive(Clone, Copy)]
pub enum Side {
    Guest,
    Host,
}

/// One end's half of agreeing a key.
pub struct KeyExchange {
    side: Side,
    spake: Spake2<Ed25519Group>,
}

impl KeyExchange {
    /// Also gives the share to send to the other end.
    pub fn start(side: Side, secret: Secret) -> (Self, Vec<u8>) {
        let password = Password::new(secret.to_bytes());
        let (guest, host) = (Identity::new(b"reckon guest"), Identity::new(b"reckon host"));
        let (spake, share) = match side {
            Side::Guest => Spake2::start_a(&password, &guest, &host),
            Side::Host => Spake2::start_b(&password, &guest, &host),
        };
        (Self { side, spake }, share)
    }

    /// The ciphers for sending and for receiving. If the two ends had different secrets, neither
    /// can decrypt what the other sends.
    pub fn finish(self, their_share: &[u8]) -> Option<(Cipher, Cipher)> {
        let key = ChaCha20Poly1305::new_from_slice(&self.spake.finish(their_share).ok()?).ok()?;
        let from = |sender| Cipher { key: key.clone(), sender, messages: 0 };
        Some(match self.side {
            Side::Guest => (from(Side::Guest), from(Side::Host)),
            Side::Host => (from(Side::Host), from(Side::Guest)),
        })
    }
}

/// One direction of a connection.
pub struct Cipher {
    key: ChaCha20Poly1305,
    sender: Side,
    messages: u64,
}

impl Cipher {
    pub fn encrypt(&mut self, message: &[u8]) -> Option<Vec<u8>> {
        let nonce = self.next_nonce();
        self.key.encrypt(&nonce, message).ok()
    }

    pub fn decrypt(&mut self, encrypted: &[u8]) -> Option<Vec<u8>> {
        let nonce = self.next_nonce();
        self.key.decrypt(&nonce, encrypted).ok()
    }

    /// The sender and the message's number. So no nonce is used twice, and a message that is
    /// repeated, reordered or sent back fails to decrypt.
    fn next_nonce(&mut self) -> Nonce {
        let mut nonce = [self.sender as u8; 12];
        nonce[4..].copy_from_slice(&self.messages.to_be_bytes());
        self.messages += 1;
        nonce.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The guest's ciphers, and the host's.
    fn ends(guests_secret: u64) -> [(Cipher, Cipher); 2] {
        let (guest, guests_share) = KeyExchange::start(Side::Guest, Secret::new(guests_secret));
        let (host, hosts_share) = KeyExchange::start(Side::Host, Secret::new(7));
        [guest.finish(&hosts_share).unwrap(), host.finish(&guests_share).unwrap()]
    }

    #[test]
    fn only_the_same_secret_gives_the_same_key() {
        for (secret, expected) in [(7, Some(b"Ada".to_vec())), (8, None)] {
            let [(mut sending, _), (_, mut receiving)] = ends(secret);
            assert_eq!(receiving.decrypt(&sending.encrypt(b"Ada").unwrap()), expected);
        }
    }

    #[test]
    fn a_message_is_good_once_in_one_direction_of_one_connection() {
        let [(mut sending, mut sent_back), (_, mut receiving)] = ends(7);
        let [_, (_, mut elsewhere)] = ends(7);
        let message = sending.encrypt(b"56").unwrap();
        assert!(sent_back.decrypt(&message).is_none() && elsewhere.decrypt(&message).is_none());
        assert!(receiving.decrypt(&message).is_some() && receiving.decrypt(&message).is_none());
    }
}
