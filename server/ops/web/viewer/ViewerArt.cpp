#include "server/ops/web/viewer/ViewerArt.hpp"

namespace mazerace::server::web {

tl::expected<const ViewerArt::Loaded*, HttpResponse> ViewerArt::load() {
    const std::scoped_lock lock(m_mutex);
    const auto broken = [] {
        return tl::make_unexpected(
            refusal(503, "the art in this server's share/mazerace-server/art is missing or damaged"));
    };
    if (!m_loaded) {
        std::map<std::string, SharedBytes> sheets;
        for (const client::Sheet& sheet : client::declaredSheets()) {
            Result<std::string> bytes = client::readAsset(m_folder / sheet.file);
            if (!bytes) {
                return broken();
            }
            sheets.emplace(sheet.file, std::make_shared<const std::string>(std::move(*bytes)));
        }
        Result<client::Themes> themes = client::loadThemes(m_folder);
        if (!themes) {
            return broken();
        }
        m_loaded = {std::move(*themes), std::move(sheets)};
    }
    return &*m_loaded;
}

tl::expected<const client::Themes*, HttpResponse> ViewerArt::themes() {
    return load().map([](const Loaded* loaded) { return &loaded->themes; });
}

HttpResponse ViewerArt::sheet(const HttpRequest& request) {
    const auto loaded = load();
    if (!loaded) {
        return loaded.error();
    }
    const auto found = (*loaded)->sheets.find(request.captures.at(0));
    return found != (*loaded)->sheets.end()
               ? HttpResponse{.type = "image/png", .caching = "max-age=3600", .shared = found->second}
               : refusal(404, "there is no such file");
}

} // namespace mazerace::server::web
