//! Play between two devices. The tests of the courier need `--features courier`.

#[cfg(feature = "courier")]
mod courier;
mod device;
mod lies;
mod lossy;
#[cfg(feature = "courier")]
mod network;
mod seats;
mod stale;
mod stored;
mod tidings;
