//! The chart as SVG: a strip of totals for each situation.

use std::fmt::{self, Write};

use tally_games::twenty_one::Rules;

use crate::chart::{Cell, Chart, Row};
use crate::terminal::{percent, plural};

const MARGIN: usize = 24;
const LABELS: usize = 236;
const CELL: usize = 26;
const LINE: usize = 22;
const STAND_AT: usize = 80;
const HIT: [f64; 3] = [176.0, 216.0, 240.0];
const STAND: [f64; 3] = [244.0, 162.0, 89.0];

fn colour(hit_share: f64) -> String {
    let [r, g, b] = [0, 1, 2].map(|i| (STAND[i] + (HIT[i] - STAND[i]) * hit_share).round() as u8);
    format!("#{r:02x}{g:02x}{b:02x}")
}

struct Picture {
    body: String,
    /// The baseline of the current line.
    y: usize,
    /// Where the strips end.
    right: usize,
}

impl Picture {
    fn text(&mut self, x: usize, style: &str, text: impl fmt::Display) -> fmt::Result {
        writeln!(self.body, r#"<text x="{x}" y="{}" class="{style}">{text}</text>"#, self.y)
    }

    fn block(&mut self, x: usize, width: usize, fill: &str) -> fmt::Result {
        let y = self.y - 15;
        let height = LINE - 2;
        writeln!(
            self.body,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>"#
        )
    }

    fn strip(&mut self, row: &Row) -> fmt::Result {
        let x = |total: u32| MARGIN + LABELS + (total as usize - 1) * CELL;
        for (&total, Cell { hits, stands }) in &row.by_total {
            self.block(x(total), CELL - 2, &colour(hits / (hits + stands)))?;
            self.text(x(total) + CELL / 2 - 1, "cell", total)?;
        }
        if let Some(total) = row.stand_at {
            self.block(x(total) - 2, 3, "#1f2933")?;
        }
        let stand_at = row.stand_at.map_or("always hit".into(), |total| total.to_string());
        self.text(self.right + STAND_AT / 2, "cell bold", stand_at)
    }

    fn key(&mut self) -> fmt::Result {
        let entries =
            [(0, 1.0, "hit"), (70, 0.0, "stand"), (160, 0.5, "either, by the cards or as a bluff")];
        for (x, hit_share, label) in entries {
            self.block(MARGIN + x, CELL - 2, &colour(hit_share))?;
            self.text(MARGIN + x + CELL + 4, "note", label)?;
        }
        Ok(())
    }
}

pub fn draw(chart: &Chart, rules: &Rules, value: f64) -> Result<String, fmt::Error> {
    let right = MARGIN + LABELS + CELL * (rules.target() as usize - 1).max(12);
    let mut picture = Picture { body: String::new(), y: 40, right };
    let title = format!("Best play at {}: the banker wins {}", rules.target(), percent(value, 2));
    picture.text(MARGIN, "title", title)?;
    picture.y += 30;
    picture.key()?;
    for panel in chart.panels() {
        picture.y += 38;
        picture.text(MARGIN, "heading", panel[0].0.title())?;
        picture.y += LINE;
        picture.text(MARGIN, "note", "the other player")?;
        picture.text(MARGIN + 160, "note", "you hold")?;
        picture.text(MARGIN + LABELS, "note", "your total")?;
        picture.text(right + STAND_AT / 2, "cell note", "stand at")?;
        for group in panel.chunk_by(|(a, _), (b, _)| a.stood_on == b.stood_on) {
            picture.y += 6;
            for (index, (situation, row)) in group.iter().enumerate() {
                picture.y += LINE;
                if index == 0 {
                    picture.text(MARGIN, "bold", situation.other_side())?;
                }
                picture.text(MARGIN + 160, "plain", plural(situation.cards, "card"))?;
                picture.strip(row)?;
            }
        }
    }
    let width = right + STAND_AT + MARGIN;
    let height = picture.y + MARGIN;
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<style>
text {{ font: 13px sans-serif; fill: #1f2933 }}
.title {{ font-size: 20px; font-weight: bold }}
.heading {{ font-size: 16px; font-weight: bold }}
.cell {{ font-size: 12px; text-anchor: middle }}
.bold {{ font-weight: bold }}
.note {{ fill: #52606d }}
</style>
<rect width="100%" height="100%" rx="8" fill="#fff"/>
{}</svg>
"##,
        picture.body
    ))
}
