// The game's pictures, as they are installed with the server. They are read when a browser first wants them.
#pragma once

#include "client/look/sprites/Sheets.hpp"
#include "server/ops/web/Router.hpp"

namespace mazerace::server::web {

/// Any thread may use it.
class ViewerArt {
public:
    explicit ViewerArt(std::filesystem::path folder) : m_folder(std::move(folder)) {}

    /// The refusal names no path of the host's.
    tl::expected<const client::Themes*, HttpResponse> themes();

    /// Its capture is the file of a sheet that a look has declared.
    HttpResponse sheet(const HttpRequest& request);

private:
    struct Loaded {
        client::Themes themes;
        std::map<std::string, SharedBytes> sheets;
    };

    tl::expected<const Loaded*, HttpResponse> load();

    std::filesystem::path m_folder;
    std::mutex m_mutex;
    std::optional<Loaded> m_loaded;
};

} // namespace mazerace::server::web
