use egui::{Color32, Rect, Role, Sense, Shape, Ui, Vec2, WidgetInfo, vec2};
use houserules_net::qr;

/// A QR code that is worked out once.
pub struct Qr(Vec<Vec<bool>>);

impl Qr {
    pub fn new(text: &str) -> Option<Qr> {
        qr::modules(text).map(Qr)
    }

    /// Each module is a whole number of pixels, which cameras read best.
    pub fn show(&self, ui: &mut Ui, side: f32, name: &str) {
        const QUIET_ZONE: usize = 4;
        let (scale, modules) = (ui.pixels_per_point(), (self.0.len() + 2 * QUIET_ZONE) as f32);
        let module = (side * scale / modules).floor().max(1.0) / scale;
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(module * modules), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        let origin = (rect.min * scale).round() / scale + Vec2::splat(module * QUIET_ZONE as f32);
        let mut mesh = egui::Mesh::default();
        for (y, row) in self.0.iter().enumerate() {
            for (x, _) in row.iter().enumerate().filter(|(_, dark)| **dark) {
                mesh.add_colored_rect(
                    Rect::from_min_size(origin + vec2(x as f32, y as f32) * module, Vec2::splat(module)),
                    Color32::BLACK,
                );
            }
        }
        ui.painter().rect_filled(rect, 10.0, Color32::WHITE);
        ui.painter().add(Shape::mesh(mesh));
    }
}
