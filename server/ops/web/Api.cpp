#include "server/ops/web/Api.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Version.hpp"
#include "common/sim/mode/Daily.hpp"
#include "server/ops/CupJson.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace mazerace::server::web {
namespace {

using Json = nlohmann::ordered_json;

std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Json nullUnless(bool known, const Json& value) {
    return known ? value : Json();
}

template <typename Item>
Json arrayOf(const std::vector<Item>& items, Json (*convert)(const Item&)) {
    Json array = Json::array();
    std::ranges::transform(items, std::back_inserter(array), convert);
    return array;
}

double roundedSeconds(Tick ticks) {
    return std::round(toSeconds(ticksToDuration(ticks)) * 1000) / 1000;
}

Json racerJson(const ServerStatus::Racer& racer) {
    return {{"name", racer.name},
            {"bot", racer.bot},
            {"livery", racer.livery},
            {"connected", racer.connected},
            {"points", racer.points}};
}

Json roomJson(const ServerStatus::Room& room) {
    return {{"name", nullUnless(!room.name.empty(), room.name)},
            {"private", room.name.empty()},
            {"fixed", room.fixed},
            {"mode", room.mode},
            {"state", room.matchRunning ? "running" : "gathering"},
            {"players", room.players},
            {"spectators", room.spectators},
            {"seats", room.seats},
            {"floor", nullUnless(room.matchRunning, room.floor)},
            {"floors", nullUnless(room.floorCount > 0, room.floorCount)},
            {"racers", arrayOf(room.racers, racerJson)}};
}

Json resultJson(const storage::StoredMatch::Player& player) {
    return {{"name", player.name},
            {"player_id", nullUnless(!player.playerId.empty(), player.playerId)},
            {"place", player.place},
            {"points", player.points},
            {"bot", player.bot},
            {"livery", player.livery},
            {"floors_finished", player.floorsFinished},
            {"left", player.left},
            {"rating", nullUnless(player.rating.has_value(), player.rating.value_or(0))},
            {"rating_change", nullUnless(player.rating.has_value(), player.ratingChange)}};
}

Json matchJson(const storage::StoredMatch& match, const MatchPage& page) {
    const bool recorded = !match.replayName.empty();
    Json pictures = Json::array();
    for (int floor = 1; recorded && floor <= match.floorsPlayed; ++floor) {
        pictures.push_back(page.pictureUrl(match, floor));
    }
    return {{"id", match.id},
            {"mode", match.mode},
            {"seed", match.seed},
            {"map", nullUnless(!match.map.empty(), match.map)},
            {"room", nullUnless(!match.room.empty(), match.room)},
            {"ended_at", timestampOf(match.endedAt)},
            {"ending", match.ending},
            {"seconds", roundedSeconds(match.ticks)},
            {"floors_played", match.floorsPlayed},
            {"rules_version", match.rulesVersion},
            {"rated", match.unratedBecause.empty()},
            {"unrated_because", nullUnless(!match.unratedBecause.empty(), match.unratedBecause)},
            {"replay", nullUnless(recorded, page.replayUrl(match))},
            {"route_pictures", pictures},
            {"players", arrayOf(match.players, resultJson)}};
}

Json ratingJson(const protocol::Records::Rating& row) {
    return {{"rank", row.rank},     {"name", row.name},       {"bot", row.bot},
            {"rating", row.rating}, {"matches", row.matches}, {"wins", row.wins}};
}

Json withValueOf(const Feat& feat, Json json) {
    json["value"] = feat.value;
    switch (feat.unit) {
    case Feat::Unit::Points:
        json["unit"] = "points";
        break;
    case Feat::Unit::Floors:
        json["unit"] = "floors";
        break;
    case Feat::Unit::Ticks:
        json["unit"] = "seconds";
        json["value"] = roundedSeconds(feat.value);
        break;
    }
    return json;
}

Json recordJson(const protocol::Records::Best& best) {
    return withValueOf(best.record, {{"name", best.record.name}, {"holder", best.holder}, {"bot", best.bot}});
}

Json earlierRecordJson(const protocol::Records::Best& best) {
    Json json = recordJson(best);
    json["rules_version"] = best.rulesVersion;
    return json;
}

Json dailyBestJson(const storage::DailyBest& best) {
    return {{"rank", best.row.rank},
            {"name", best.row.name},
            {"bot", best.row.bot},
            {"seconds", roundedSeconds(best.row.ticks)},
            {"ended_at", timestampOf(best.endedAt)},
            {"match", best.match},
            {"replay", nullUnless(!best.replayName.empty(), MatchPage{}.replayUrl({.id = best.match}))}};
}

Json highScoresJson(const protocol::Records::HighScores& table) {
    Json scores = Json::array();
    for (const protocol::Records::Score& score : table.scores) {
        scores.push_back(withValueOf(table.featOf(score), {{"rank", scores.size() + 1},
                                                           {"name", score.name},
                                                           {"bot", score.bot},
                                                           {"ended_at", timestampOf(score.endedAt)}}));
    }
    return {{"name", table.feat}, {"scores", scores}};
}

Json seasonJson(const storage::Season& season) {
    return {{"name", season.name},
            {"ended_at", timestampOf(season.endedAt)},
            {"last_match", season.lastMatch},
            {"leaderboard", "leaderboard?season=" + percentEncoded(season.name)}};
}

Json modeJson(const storage::Leaderboard& board) {
    const protocol::Records& records = board.records;
    Json ratings = arrayOf(records.ratings, ratingJson);
    for (std::size_t index = 0; const std::string& id : board.playerIds) {
        ratings[index++]["player_id"] = nullUnless(!id.empty(), id);
    }
    return {{"mode", records.mode},
            {"ratings", ratings},
            {"records", arrayOf(records.bests, recordJson)},
            {"earlier_records", arrayOf(records.earlierBests, earlierRecordJson)},
            {"high_scores", arrayOf(records.highScores, highScoresJson)}};
}

} // namespace

std::string statusJson(const ServerStatus& status) {
    return textOf({{"name", status.name},
                   {"motd", nullUnless(!status.motd.empty(), status.motd)},
                   {"version", version()},
                   {"invite", status.invite},
                   {"public_url", nullUnless(!status.publicUrl.empty(), status.publicUrl)},
                   {"players", status.players},
                   {"spectators", status.spectators},
                   {"capacity", status.capacity},
                   {"needs_password", status.needsPassword},
                   {"has_allow_list", status.hasAllowList},
                   {"draining", status.draining},
                   {"rooms", arrayOf(status.rooms, roomJson)}});
}

std::string matchesJson(const MatchPage& page) {
    Json matches = Json::array();
    for (const storage::StoredMatch& match : page.matches) {
        matches.push_back(matchJson(match, page));
    }
    return textOf({{"matches", matches}, {"next", page.hasMore ? Json("matches" + page.nextQuery()) : Json()}});
}

std::string oneMatchJson(const storage::StoredMatch& match, const MatchPage& page) {
    return textOf(matchJson(match, page));
}

std::string leaderboardJson(const std::vector<storage::Leaderboard>& modes, const std::string& season) {
    return textOf({{"season", nullUnless(!season.empty(), season)}, {"modes", arrayOf(modes, modeJson)}});
}

std::string seasonsJson(const std::vector<storage::Season>& seasons) {
    return textOf({{"seasons", arrayOf(seasons, seasonJson)}});
}

std::string cupsJson(const std::vector<storage::PublicCup>& cups, std::size_t limit) {
    Json list = Json::array();
    for (const auto& [cup, playerIds] : std::span(cups).first(std::min(cups.size(), limit))) {
        list.push_back(publicCupJson(cup, playerIds));
    }
    return textOf(
        {{"cups", list},
         {"next",
          cups.size() > limit ? Json(fmt::format("cups?limit={}&before={}", limit, cups[limit - 1].cup.id)) : Json()}});
}

std::string oneCupJson(const storage::PublicCup& shown) {
    return textOf(publicCupJson(shown.cup, shown.playerIds));
}

std::string dailyJson(const DailyBoard& board) {
    return textOf(
        {{"date", board.date}, {"seed", dailySeed(board.date)}, {"times", arrayOf(board.bests, dailyBestJson)}});
}

std::string errorJson(const std::string& cause) {
    return textOf({{"error", cause}});
}

} // namespace mazerace::server::web
