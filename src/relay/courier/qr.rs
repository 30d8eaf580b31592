use qrcodegen::QrCodeEcc;

use crate::relay::QrCode;

/// The light border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// None if the text is too long for a QR code.
pub fn draw(text: &str) -> Option<QrCode> {
    let code = qrcodegen::QrCode::encode_text(text, QrCodeEcc::Medium).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let starts_run = |&x: &i32| code.get_module(x, y) && !code.get_module(x - 1, y);
        for x in (0..code.size()).filter(starts_run) {
            let length = (x..).take_while(|&x| code.get_module(x, y)).count();
            let (left, top) = (x + QUIET_ZONE, y + QUIET_ZONE);
            path += &format!("M{left} {top}h{length}v1h-{length}z");
        }
    }
    Some(QrCode {
        text: text.into(),
        size: (code.size() + 2 * QUIET_ZONE).unsigned_abs(),
        path,
    })
}
