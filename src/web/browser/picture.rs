//! Draws a finished game as a picture to share.

use gloo::utils::document;
use js_sys::{Array, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement, Path2d};

use crate::app::grid::Waters;

/// In pixels. The two grids stand side by side under the title, each over its caption.
const SIZE: [u32; 2] = [1200, 720];
const GRID: f64 = 510.0;
const MARGIN: f64 = 60.0;
const TOP: f64 = 120.0;

pub async fn of_game(title: &str, halves: &[(String, Waters); 2]) -> Option<File> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(SIZE[0]);
    canvas.set_height(SIZE[1]);
    draw(
        &canvas.get_context("2d").ok()??.unchecked_into(),
        title,
        halves,
    )
    .ok()?;
    let encoding = Promise::new(&mut |done, failed| {
        let _ = canvas
            .to_blob(&done)
            .map_err(|error| failed.call1(&JsValue::NULL, &error));
    });
    let blob = JsFuture::from(encoding)
        .await
        .ok()
        .filter(JsValue::is_object)?;
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(&Array::of1(&blob), "battleship.png", &options).ok()
}

fn draw(
    pen: &CanvasRenderingContext2d,
    title: &str,
    halves: &[(String, Waters); 2],
) -> Result<(), JsValue> {
    let [width, height] = SIZE.map(f64::from);
    pen.set_fill_style_str("#10243a");
    pen.fill_rect(0.0, 0.0, width, height);
    pen.set_line_cap("round");
    pen.set_line_join("round");
    pen.set_text_align("center");
    pen.set_fill_style_str("#ffcb47");
    pen.set_font("800 56px system-ui, sans-serif");
    pen.fill_text_with_max_width(title, width / 2.0, TOP - 38.0, width - 2.0 * MARGIN)?;
    pen.set_fill_style_str("#edf3f9");
    pen.set_font("600 30px system-ui, sans-serif");
    for ((caption, waters), left) in halves.iter().zip([MARGIN, width - MARGIN - GRID]) {
        pen.fill_text_with_max_width(caption, left + GRID / 2.0, TOP + GRID + 52.0, GRID)?;
        let [columns, rows] = [waters.marks.sea.columns(), waters.marks.sea.rows()].map(f64::from);
        let cell = GRID / columns.max(rows);
        pen.save();
        pen.translate(left + GRID / 2.0, TOP + GRID / 2.0)?;
        pen.scale(cell, cell)?;
        pen.translate((1.0 - columns) / 2.0, (1.0 - rows) / 2.0)?;
        pen.set_fill_style_str(Waters::SKETCH_SEA);
        pen.fill_rect(-0.6, -0.6, columns + 0.2, rows + 0.2);
        for stroke in waters.sketch() {
            pen.set_stroke_style_str(stroke.colour);
            pen.set_line_width(stroke.width);
            pen.stroke_with_path(&Path2d::new_with_path_string(&stroke.path)?);
        }
        pen.restore();
    }
    Ok(())
}
