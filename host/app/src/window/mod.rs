//! The window: the lobby, the table, the rule studio and their dialogs.

#[macro_use]
mod words;

mod app;
mod applied_settings;
mod crash;
mod dialogs;
mod file_dialog;
mod friends;
mod job;
mod launch;
mod lobby;
mod our_rules;
mod picture;
mod play;
mod reactions;
mod replay;
mod rulebooks;
mod seat_menu;
mod shell;
mod size;
mod studio;
mod table;
mod text_size;
mod theme;
mod toasts;
mod visit;
mod widgets;

pub use app::App;
pub use launch::Launch;
use winit::event_loop::EventLoop;

use crate::{
    failure::{Failure, Outcome},
    files::Settings,
};

const TITLE: &str = "House Rules";

pub(crate) fn no_graphics(cause: impl std::fmt::Display) -> Failure {
    Failure::new(format!(
        "{cause}\nThese commands need no graphics: list, check, explore, sim, new, pack, add, host, join and replay."
    ))
}

pub(crate) fn run(launch: Launch) -> Outcome {
    let no_display = |cause: &dyn std::fmt::Display| {
        // winit begins its message with a line of its own source.
        let cause = cause.to_string().rsplit(": ").next().unwrap_or_default().trim_end_matches('.').to_string();
        let advice = match cfg!(any(windows, target_os = "macos")) {
            true => "Run House Rules from the desktop.",
            false => {
                "Run House Rules on a desktop with X11 or Wayland, with libxkbcommon-x11-0, libxcursor1 and libxi6 \
                      installed, or install xvfb and use xvfb-run."
            }
        };
        no_graphics(format!(
            "There is no display to open a window on ({cause}).\n{advice} `render` needs a graphics adapter but no display."
        ))
    };
    // winit panics, where it could have failed, if a library that it loads is missing.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let event_loop = std::panic::catch_unwind(|| EventLoop::with_user_event().build());
    std::panic::set_hook(usual_hook);
    let event_loop =
        event_loop.map_err(|_| no_display(&"a library is missing"))?.map_err(|cause| no_display(&cause))?;

    let loading = launch.load_scripts();
    let icon =
        eframe::icon_data::from_png_bytes(include_bytes!("../../../../assets/icon.png")).map_err(Failure::new)?;
    let viewport = egui::ViewportBuilder::default()
        .with_title(TITLE)
        .with_app_id("houserules")
        .with_icon(icon)
        .with_inner_size(size::wanted(&Settings::load(&launch.home).unwrap_or_default()))
        .with_min_inner_size(size::SMALLEST);
    let mut options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    if let eframe::egui_wgpu::WgpuSetup::CreateNew(setup) = &mut options.wgpu_options.wgpu_setup {
        setup.instance_descriptor.backends = crash::back_end();
    }
    crash::watch(&launch);
    let create: eframe::AppCreator = Box::new(|context| {
        let app = App::once_loaded(context, launch, loading);
        context.wgpu_render_state.iter().for_each(|state| crash::window_opened(&state.device));
        Ok(Box::new(app))
    });
    let mut application = eframe::create_native(TITLE, options, create, &event_loop);
    event_loop.run_app(&mut application).map_err(Failure::new)?;
    if crash::has_opened() {
        return Ok(());
    }
    crash::try_next_back_end();
    Err(no_graphics(format!("No graphics adapter can draw the window. {}", houserules_renderer::DRIVER_ADVICE)))
}
