// On Windows, no console opens behind the window.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    print_to_the_callers_console();
    houserules_app::run()
}

/// With no console to join, as after a double click, this changes nothing.
#[cfg(windows)]
#[allow(unsafe_code)]
fn print_to_the_callers_console() {
    use windows_sys::Win32::{
        Storage::FileSystem::{FILE_TYPE_DISK, FILE_TYPE_PIPE, GetFileType},
        System::Console::*,
    };
    // SAFETY: these calls take no pointer to memory, and put back only handles that the process already had.
    unsafe {
        let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE].map(|name| (name, GetStdHandle(name)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        // Attaching undoes the redirections that cmd.exe made.
        for (name, handle) in streams {
            if matches!(GetFileType(handle), FILE_TYPE_DISK | FILE_TYPE_PIPE) {
                SetStdHandle(name, handle);
            }
        }
    }
}
