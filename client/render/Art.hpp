// The pictures and the font, read from the assets folder and checked. Nothing here needs a window or a graphics
// context, so a broken installation can be reported anywhere.
#pragma once

#include "client/look/sprites/Sheets.hpp"
#include "common/text/Font.hpp"

#include <chrono>
#include <memory>

namespace mazerace::client {

struct Art {
    Themes themes;
    Image atlas; ///< Of every sheet that is declared.
    Image icon;
    text::Font font{std::chrono::milliseconds(50)}; ///< A race does not wait for the system's fonts.
};

/// The error names the first file that is missing, unreadable or of the wrong size.
Result<std::unique_ptr<Art>> loadArt(const std::filesystem::path& folder);

} // namespace mazerace::client
