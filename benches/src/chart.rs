//! Draws the parsers' speeds as bars, one group for each column.

use std::error::Error;
use std::path::Path;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::Corpus;

const PLOT_WIDTH: u32 = 950;
const LEGEND_WIDTH: u32 = 190;

/// Two blues for Phront's rows, which come first, and greys for the peers'.
const COLOURS: [RGBColor; 5] = [
    RGBColor(0x0b, 0x5c, 0xad),
    RGBColor(0x7f, 0xb5, 0xe6),
    RGBColor(0x55, 0x55, 0x55),
    RGBColor(0x99, 0x99, 0x99),
    RGBColor(0xcc, 0xcc, 0xcc),
];

/// Writes an SVG file. Each of `rows` has a name, and the MB/s for each of `corpora`.
pub fn draw(
    path: &Path,
    title: &str,
    corpora: &[Corpus],
    rows: &[(&str, Vec<f64>)],
) -> Result<(), Box<dyn Error>> {
    let area = SVGBackend::new(path, (PLOT_WIDTH + LEGEND_WIDTH, 420)).into_drawing_area();
    area.fill(&WHITE)?;
    let highest = rows.iter().flat_map(|row| &row.1).copied().fold(1.0, f64::max);
    let mut chart = ChartBuilder::on(&area)
        .caption(title, ("sans-serif", 20))
        .margin(12)
        .margin_right(LEGEND_WIDTH)
        .x_label_area_size(28)
        .y_label_area_size(56)
        .build_cartesian_2d(-0.5..corpora.len() as f64 - 0.5, 0.0..highest * 1.1)?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .max_light_lines(0)
        .label_style(("sans-serif", 15))
        .x_labels(corpora.len())
        .x_label_formatter(&|&x| corpora[x.round() as usize].name.clone())
        .y_label_formatter(&|y| format!("{y:.0}"))
        .y_desc("MB/s")
        .draw()?;

    let width = 0.85 / rows.len() as f64;
    let figure = TextStyle::from(("sans-serif", 12)).pos(Pos::new(HPos::Center, VPos::Bottom));
    for (index, ((name, speeds), colour)) in rows.iter().zip(COLOURS).enumerate() {
        let bars = speeds.iter().enumerate().map(|(column, &speed)| {
            (column as f64 + (index as f64 - rows.len() as f64 / 2.0) * width, speed)
        });
        let bar = |(left, top)| Rectangle::new([(left, 0.0), (left + width, top)], colour.filled());
        chart.draw_series(bars.clone().map(bar))?;
        let (x, y) = (PLOT_WIDTH as i32 + 16, 50 + 24 * index as i32);
        area.draw(&Rectangle::new([(x, y), (x + 14, y + 14)], colour.filled()))?;
        area.draw(&Text::new(*name, (x + 22, y), ("sans-serif", 15)))?;
        chart.draw_series(bars.map(|(left, top)| {
            Text::new(format!("{top:.0}"), (left + width / 2.0, top), figure.clone())
        }))?;
    }
    Ok(area.present()?)
}
