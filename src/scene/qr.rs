use qrcodegen::{QrCode, QrCodeEcc};

use super::{Ink, Layer, Paint, Point, Scene};

/// The blank modules that a scanner needs around a code.
const QUIET_ZONE: i32 = 4;

/// `None` if the text is too long for any QR code. The least error correction gives the largest modules,
/// which matters more from a seat than damage does.
pub fn qr_code(text: &str) -> Option<Scene> {
    let code = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = f64::from(code.size() + 2 * QUIET_ZONE);
    let mut scene = Scene::new(side, side);
    let dark = scene.draw(Layer::Marks, Paint::fill(Ink::Piece));
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            dark.rectangle(Point::new((x + QUIET_ZONE).into(), (y + QUIET_ZONE).into()), 1.0, 1.0);
        }
    }
    Some(scene)
}
