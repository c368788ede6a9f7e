#include "server/ops/web/ReplayDownloads.hpp"

#include "common/io/process/System.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "server/ops/web/StoredReplays.hpp"
#include "server/pictures/RoutePicture.hpp"

#include <fmt/core.h>

namespace mazerace::server::web {
namespace {

HttpResponse paintRoutes(const std::string& content, int floor) {
    const Result<replay::Replay> recording = replay::Replay::read(asBytes(content));
    if (recording && floor > std::ssize(recording->floors())) {
        return refusal(404, "the replay ends before this floor");
    }
    Result<std::string> png = recording.and_then([&](const replay::Replay& whole) {
        return pictures::routePicture(whole, whole.timeline(static_cast<std::size_t>(floor - 1)));
    });
    return png ? HttpResponse{.type = "image/png", .body = std::move(*png), .caching = keptBriefly}
               : refusal(500, replayUnreadable);
}

} // namespace

std::vector<HttpRoute> ReplayDownloads::routes(const std::string& matches) {
    const std::string match = matches + R"(/(\d{1,18}))";
    return {{match + "/replay", std::bind_front(&ReplayDownloads::download, this), {"code"}},
            {match + R"(/floors/(\d{1,9})/routes\.png)", std::bind_front(&ReplayDownloads::picture, this), {"code"}}};
}

HttpResponse ReplayDownloads::download(const HttpRequest& request) {
    const auto found = findReplay(m_database, request);
    if (!found) {
        return found.error();
    }
    if (m_meter.tooFast()) {
        return waitOr("too much is being downloaded");
    }
    std::optional<std::string> content = m_database.replays().read(found->replayName).value_or(std::nullopt);
    if (!content) {
        return refusal(500, replayUnreadable);
    }
    const std::string disposition =
        fmt::format("attachment; filename=\"mazerace-{}{}\"", found->id, replay::fileExtension);
    return m_meter.metered({.type = "application/octet-stream",
                            .body = std::move(*content),
                            .caching = keptBriefly,
                            .headers = {{"Content-Disposition", disposition}}});
}

HttpResponse ReplayDownloads::picture(const HttpRequest& request) {
    const auto found = findReplay(m_database, request);
    if (!found) {
        return found.error();
    }
    const int floor = std::stoi(request.captures.at(1));
    if (floor < 1 || floor > found->floorsPlayed) {
        return refusal(404, fmt::format("there is no such floor: this match had {}", found->floorsPlayed));
    }
    if (m_meter.tooFast()) {
        return waitOr("too much is being downloaded");
    }
    const std::string key = cacheKeyOf(*found) + std::to_string(floor);
    if (std::optional<HttpResponse> drawn = m_painter.collect(key)) {
        return m_meter.metered(std::move(*drawn));
    }
    if (!m_painter.knows(key)) {
        if (!m_orders.allows(request.from, io::now())) {
            return tryAgain(429, fmt::format("over {} new pictures a second", m_orders.perSecond()));
        }
        if (m_painter.isFull()) {
            return tryAgain(503, "too many pictures are waiting to be drawn");
        }
        std::optional<std::string> content = m_database.replays().read(found->replayName).value_or(std::nullopt);
        if (!content) {
            return refusal(500, replayUnreadable);
        }
        const std::size_t bytes = content->size();
        m_meter.count(bytes);
        m_painter.order(key, [file = std::move(*content), floor] { return paintRoutes(file, floor); }, bytes);
    }
    return waitOr("the picture is still being drawn");
}

} // namespace mazerace::server::web
