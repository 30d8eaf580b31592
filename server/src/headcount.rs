//! Counts connections, in all and from each address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{Arc, Mutex, PoisonError},
};

pub struct Headcount {
    most: u32,
    most_per_address: u32,
    present: Arc<Mutex<Present>>,
}

#[derive(Default)]
struct Present {
    total: u32,
    by_address: HashMap<IpAddr, u32>,
}

/// Holds a connection's place until it is dropped.
pub struct Place {
    address: IpAddr,
    present: Arc<Mutex<Present>>,
}

impl Headcount {
    pub fn new(most: u32, most_per_address: u32) -> Self {
        Self {
            most,
            most_per_address,
            present: Arc::default(),
        }
    }

    pub fn admit(&self, peer: IpAddr) -> Option<Place> {
        let address = household(peer);
        let mut present = self.present.lock().unwrap_or_else(PoisonError::into_inner);
        let from_there = present.by_address.get(&address).copied().unwrap_or(0);
        let crowded = from_there >= self.most_per_address && !address.is_loopback();
        if crowded || present.total >= self.most {
            return None;
        }
        present.total += 1;
        present.by_address.insert(address, from_there + 1);
        Some(Place {
            address,
            present: self.present.clone(),
        })
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut present = self.present.lock().unwrap_or_else(PoisonError::into_inner);
        present.total -= 1;
        if let Some(count @ 2..) = present.by_address.remove(&self.address) {
            present.by_address.insert(self.address, count - 1);
        }
    }
}

/// One IPv6 subscriber has a whole /64 to choose addresses from.
fn household(peer: IpAddr) -> IpAddr {
    match peer.to_canonical() {
        IpAddr::V6(address) if !address.is_loopback() => {
            Ipv6Addr::from_bits(address.to_bits() & (u128::MAX << 64)).into()
        }
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn admit(count: &Headcount, address: &str) -> Option<Place> {
        count.admit(address.parse().unwrap())
    }

    #[test]
    fn one_address_cannot_take_every_place() {
        let count = Headcount::new(10, 2);
        let first = admit(&count, "192.0.2.1").unwrap();
        let _second = admit(&count, "::ffff:192.0.2.1").unwrap();
        assert!(admit(&count, "192.0.2.1").is_none());
        assert!(admit(&count, "192.0.2.2").is_some());
        drop(first);
        let _third = admit(&count, "192.0.2.1").unwrap();
        assert!(admit(&count, "192.0.2.1").is_none());
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address() {
        let count = Headcount::new(10, 1);
        let _first = admit(&count, "2001:db8::1").unwrap();
        assert!(admit(&count, "2001:db8::2").is_none());
        assert!(admit(&count, "2001:db8:0:1::1").is_some());
    }

    #[test]
    fn loopback_is_held_only_to_the_total() {
        let count = Headcount::new(4, 1);
        let places = ["127.0.0.1", "127.0.0.1", "::1", "::1"].map(|it| admit(&count, it));
        assert!(places.iter().all(Option::is_some));
        assert!(admit(&count, "127.0.0.1").is_none());
    }
}
