#include "server/ops/web/StoredReplays.hpp"

#include "server/storage/ReplayStore.hpp"

namespace mazerace::server::web {

tl::expected<storage::StoredMatch, HttpResponse> findReplay(const storage::Database& database,
                                                            const HttpRequest& request) {
    const storage::StoredId id = std::stoll(request.captures.at(0));
    const auto found = database.results().matches(id + 1, 1);
    if (!found) {
        return tl::make_unexpected(refusal(503, "the database cannot be read"));
    }
    if (found->empty() || found->front().id != id) {
        return tl::make_unexpected(refusal(404, "there is no ended match with this id"));
    }
    const storage::StoredMatch& match = found->front();
    if (match.room.empty()) {
        const auto own = database.results().matches(id + 1, 1, replay::roomKeyOf(request.parameter("code")));
        if (!own || own->empty() || own->front().id != id) {
            return tl::make_unexpected(refusal(403, "this match was in a private room: give its code, as ?code=CODE"));
        }
    }
    const Result<bool> kept = database.replays().has(match.replayName);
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

std::string cacheKeyOf(const storage::StoredMatch& match) {
    std::string key = match.replayName + '\n';
    for (const storage::StoredMatch::Player& player : match.players) {
        key += player.name + '\n';
    }
    return key;
}

} // namespace mazerace::server::web
