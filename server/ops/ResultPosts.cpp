#include "server/ops/ResultPosts.hpp"

#include "common/base/Text.hpp"
#include "common/sim/mode/Daily.hpp"
#include "server/ops/web/Api.hpp"

#include <fmt/core.h>

namespace mazerace::server {

namespace {

webhook::Post postOf(const storage::StoredMatch& match) {
    const bool finished = match.ending == replay::nameOf(replay::Ending::Finished);
    webhook::Post post{.event = "match_ended",
                       .title = fmt::format("{} no. {} in {}{}", capitalised(match.mode), match.id, match.room,
                                            finished ? "" : " was " + match.ending),
                       .key = "match",
                       .details = web::oneMatchJson(match, {})};
    for (const storage::StoredMatch::Player& player : match.players) {
        post.lines.push_back(
            fmt::format("{}. {}: {} points{}{}", player.place, player.name, player.points, player.left ? ", left" : "",
                        player.rating ? fmt::format(", rating {} ({:+})", *player.rating, player.ratingChange) : ""));
    }
    return post;
}

webhook::Post postOf(const storage::PublicCup& shown) {
    using enum community::CupOutcome;
    const community::Cup& cup = shown.cup;
    webhook::Post post{.event = "cup_ended",
                       .title =
                           fmt::format("{} has ended{}", cup.rules.name, cup.note.empty() ? "" : ", and " + cup.note),
                       .key = "cup",
                       .details = web::oneCupJson(shown)};
    for (const protocol::CupTable::Row& row : community::tableOf(cup).rows) {
        const std::string result = row.outcome == NoShow ? "no-show" : fmt::format("{} points", row.points);
        post.lines.push_back(fmt::format("{}. {}: {} in {}{}", row.rank, row.name, result, row.room,
                                         row.outcome == DroppedOut ? ", left" : ""));
    }
    return post;
}

} // namespace

void postResults(Host& host, webhook::Webhook& webhook) {
    const auto match = [&](const storage::Database& database, std::int64_t id) {
        for (const auto& ended : database.results().matches(id + 1, 1).value_or(std::vector<storage::StoredMatch>())) {
            // Coming and going in the countdown costs nothing, so anyone could flood the channel with those.
            const bool counts =
                ended.ending == replay::nameOf(replay::Ending::Finished) || ended.unratedBecause.empty();
            if (counts && !ended.room.empty() && !ended.seed.starts_with(dailySeed({}))) {
                webhook.post(postOf(ended));
            }
        }
    };
    const auto cup = [&](const storage::Database& database, std::int64_t id) {
        for (const auto& ended : database.cups().listForPublic(id + 1, 1).value_or(std::vector<storage::PublicCup>())) {
            webhook.post(postOf(ended));
        }
    };
    host.observeSaves({match, cup});
}

} // namespace mazerace::server
