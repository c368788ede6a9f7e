#pragma once

#include "client/look/sprites/Sheets.hpp"

namespace mazerace::test {

/// Plain grey, for tests that read no files.
inline const client::Themes& blankThemes() {
    static const client::Themes themes = [] {
        client::Themes made;
        made.sheets.fill(client::Image({{}, {256, 320}}, {120, 120, 120}));
        return made;
    }();
    return themes;
}

} // namespace mazerace::test
