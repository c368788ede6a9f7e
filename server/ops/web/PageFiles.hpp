// What is in server/ops/web/files, compiled into the program.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace mazerace::server::web {

struct PageFile {
    std::string_view name;
    std::string_view type;
    std::string_view content;
};

std::optional<PageFile> findPageFile(std::string_view name);

/// Relative to the page. It changes whenever any of the files does, so browsers may keep them for good.
std::string urlOfPageFile(std::string_view name);

/// The part of that URL which changes.
std::string_view pageFilesEdition();

} // namespace mazerace::server::web
