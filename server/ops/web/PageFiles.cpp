#include "server/ops/web/PageFiles.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace mazerace::server::web {
namespace {

constexpr auto pageFiles = std::to_array<PageFile>({
#include <PageFiles.inc>
});

} // namespace

std::optional<PageFile> findPageFile(std::string_view name) {
    const auto* const found = std::ranges::find(pageFiles, name, &PageFile::name);
    return found == pageFiles.end() ? std::nullopt : std::optional(*found);
}

std::string urlOfPageFile(std::string_view name) {
    return fmt::format("static/{}/{}", pageFilesEdition(), name);
}

std::string_view pageFilesEdition() {
    return {
#include <PageFilesEdition.inc>
    };
}

} // namespace mazerace::server::web
