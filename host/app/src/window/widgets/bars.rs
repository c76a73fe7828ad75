use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use crate::window::theme::palette;

/// Bars side by side: for each label, one value for each colour, with an optional mark across it.
pub struct Bars<'a> {
    pub name: &'a str,
    pub labels: Vec<String>,
    pub series: Vec<(Color32, Vec<Bar>)>,
    pub height: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Bar {
    pub value: f64,
    /// Drawn as a whisker from the first value to the second.
    pub span: Option<(f64, f64)>,
}

impl Bars<'_> {
    pub fn show(&self, ui: &mut Ui) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), self.height), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, self.name));
        let (painter, palette, floor) = (ui.painter(), palette(ui), rect.bottom() - 18.0);
        let bars = self.series.iter().flat_map(|(_, bars)| bars);
        let most = bars
            .map(|bar| bar.span.map_or(bar.value, |(_, high)| high.max(bar.value)))
            .fold(f64::MIN_POSITIVE, f64::max);
        let y = |value: f64| floor - (value.max(0.0) / most) as f32 * (floor - rect.top());
        let slot = rect.width() / self.labels.len().max(1) as f32;
        let width = (slot * 0.8 / self.series.len() as f32).min(40.0);
        for (index, label) in self.labels.iter().enumerate() {
            let middle = rect.left() + slot * (index as f32 + 0.5);
            painter.text(
                Pos2::new(middle, floor + 2.0),
                Align2::CENTER_TOP,
                label,
                egui::FontId::proportional(12.0),
                palette.faint,
            );
            for (place, (fill, bars)) in self.series.iter().enumerate() {
                let (bar, left) = (
                    bars.get(index).copied().unwrap_or_default(),
                    middle + (place as f32 - self.series.len() as f32 / 2.0) * width,
                );
                painter.rect_filled(Rect::from_x_y_ranges(left..=left + width - 1.0, y(bar.value)..=floor), 2.0, *fill);
                if let Some((low, high)) = bar.span {
                    let (x, stroke) = (left + width / 2.0, Stroke::new(1.5, palette.text));
                    painter.vline(x, y(high)..=y(low), stroke);
                    for end in [low, high] {
                        painter.hline(x - width / 4.0..=x + width / 4.0, y(end), stroke);
                    }
                }
            }
        }
        painter.hline(rect.x_range(), floor, Stroke::new(1.0, palette.line));
    }
}
