#include "common/io/process/Display.hpp"

#include "common/io/win32/Handles.hpp"

#include <algorithm>

namespace mazerace::io {

bool displayOpens() {
    return true;
}

float windowScale(int width, int height) {
    constexpr float largestShare = 0.9F; // The rest is for its frame.
    RECT desktop{};
    ::SystemParametersInfoW(SPI_GETWORKAREA, 0, &desktop, 0);
    return std::min({static_cast<float>(::GetDpiForSystem()) / USER_DEFAULT_SCREEN_DPI,
                     largestShare * static_cast<float>(desktop.right - desktop.left) / static_cast<float>(width),
                     largestShare * static_cast<float>(desktop.bottom - desktop.top) / static_cast<float>(height)});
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
