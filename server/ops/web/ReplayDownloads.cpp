#include "server/ops/web/ReplayDownloads.hpp"

#include "common/io/process/System.hpp"
#include "common/replay/ReplayCompression.hpp"
#include "server/storage/ReplayStore.hpp"

#include <fmt/core.h>

namespace mazerace::server::web {
namespace {

/// Not for long, and not by a proxy, since a player in it may be forgotten.
constexpr auto keptBriefly = "private, max-age=600";

constexpr auto replayUnreadable = "this match's replay cannot be read";

HttpResponse waitOr(const std::string& cause) {
    HttpResponse response = tryAgain(503, cause);
    response.provisional = true;
    return response;
}

} // namespace

std::vector<HttpRoute> ReplayDownloads::routes() {
    // A match has the same relative URLs on its own route as in the list, and from there they lead one level down.
    const std::string match = R"(/api/v1/matches(?:/matches)?/(\d{1,18}))";
    return {{match + "/replay", std::bind_front(&ReplayDownloads::download, this), {"code"}},
            {match + R"(/floors/(\d{1,9})/routes\.png)", std::bind_front(&ReplayDownloads::picture, this), {"code"}}};
}

tl::expected<storage::StoredMatch, HttpResponse> ReplayDownloads::find(const HttpRequest& request) const {
    const storage::StoredId id = std::stoll(request.captures.at(0));
    const auto found = m_database.results().matches(id + 1, 1);
    if (!found) {
        return tl::make_unexpected(refusal(503, "the database cannot be read"));
    }
    if (found->empty() || found->front().id != id) {
        return tl::make_unexpected(refusal(404, "there is no ended match with this id"));
    }
    const storage::StoredMatch& match = found->front();
    if (match.room.empty()) {
        const auto code = request.parameters.find("code");
        const auto own = m_database.results().matches(
            id + 1, 1, replay::roomKeyOf(code != request.parameters.end() ? code->second : ""));
        if (!own || own->empty() || own->front().id != id) {
            return tl::make_unexpected(refusal(403, "this match was in a private room: give its code, as ?code=CODE"));
        }
    }
    const Result<bool> kept = m_database.replays().has(match.replayName);
    if (!kept) {
        return tl::make_unexpected(refusal(503, "the database cannot be read"));
    }
    if (*kept) {
        return match;
    }
    return tl::make_unexpected(storage::isReplayName(match.replayName)
                                   ? refusal(410, "this match's replay has been removed")
                                   : refusal(404, "this match was not recorded"));
}

HttpResponse ReplayDownloads::download(const HttpRequest& request) {
    const auto found = find(request);
    if (!found) {
        return found.error();
    }
    if (sendingTooFast()) {
        return waitOr("too much is being downloaded");
    }
    std::optional<std::string> content = m_database.replays().read(found->replayName).value_or(std::nullopt);
    if (!content) {
        return refusal(500, replayUnreadable);
    }
    const std::string disposition =
        fmt::format("attachment; filename=\"mazerace-{}{}\"", found->id, replay::fileExtension);
    return metered({.type = "application/octet-stream",
                    .body = std::move(*content),
                    .caching = keptBriefly,
                    .headers = {{"Content-Disposition", disposition}}});
}

HttpResponse ReplayDownloads::picture(const HttpRequest& request) {
    const auto found = find(request);
    if (!found) {
        return found.error();
    }
    RoutePictureCache::Subject subject{found->replayName, std::stoi(request.captures.at(1))};
    std::ranges::transform(found->players, std::back_inserter(subject.names), &storage::StoredMatch::Player::name);
    if (subject.floor < 1 || subject.floor > found->floorsPlayed) {
        return refusal(404, fmt::format("there is no such floor: this match had {}", found->floorsPlayed));
    }
    if (sendingTooFast()) {
        return waitOr("too much is being downloaded");
    }
    if (std::optional<RoutePictureCache::Picture> drawn = m_painter.collect(subject)) {
        if (*drawn) {
            return metered({.type = "image/png", .body = std::move(**drawn), .caching = keptBriefly});
        }
        return drawn->error() == RoutePictureCache::Fault::NoSuchFloor
                   ? refusal(404, "the replay ends before this floor")
                   : refusal(500, replayUnreadable);
    }
    if (!m_painter.knows(subject)) {
        if (!m_orders.allows(request.from, io::now())) {
            return tryAgain(429, fmt::format("over {} new pictures a second", m_orders.perSecond()));
        }
        if (m_painter.isFull()) {
            return tryAgain(503, "too many pictures are waiting to be drawn");
        }
        std::optional<std::string> content = m_database.replays().read(subject.replayName).value_or(std::nullopt);
        if (!content) {
            return refusal(500, replayUnreadable);
        }
        meter(content->size());
        m_painter.order(subject, std::move(*content));
    }
    return waitOr("the picture is still being drawn");
}

bool ReplayDownloads::sendingTooFast() const {
    return m_sentBy > io::now() + 250ms;
}

void ReplayDownloads::meter(std::size_t bytes) {
    m_sentBy = std::max(m_sentBy, io::now()) + Duration(1s) * static_cast<std::int64_t>(bytes) / bytesPerSecond;
}

HttpResponse ReplayDownloads::metered(HttpResponse response) {
    meter(response.body.size());
    return response;
}

} // namespace mazerace::server::web
