#include "common/io/process/Display.hpp"

#include "common/io/win32/Handles.hpp"

namespace mazerace::io {

bool displayOpens() {
    return true;
}

float displayScale() {
    return static_cast<float>(::GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI;
}

// A logoff comes as SIGTERM: see prepareProcess().
void onDisplayLost(std::function<int()> /*lastAct*/) {} // NOLINT(performance-unnecessary-value-param)

void alertWithoutConsole(const std::string& message) {
    const DWORD errors = ::GetFileType(::GetStdHandle(STD_ERROR_HANDLE));
    if (::GetConsoleCP() == 0 && errors != FILE_TYPE_DISK && errors != FILE_TYPE_PIPE) {
        ::MessageBoxW(nullptr, widen(message).c_str(), L"Mazerace", MB_OK | MB_ICONERROR);
    }
}

} // namespace mazerace::io
