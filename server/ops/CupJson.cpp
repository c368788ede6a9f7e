#include "server/ops/CupJson.hpp"

#include "common/base/Dates.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::server {

namespace {

using CupValue = nlohmann::ordered_json;

CupValue unlessZero(std::int64_t number) {
    return number != 0 ? CupValue(number) : CupValue();
}

CupValue unlessBlank(const std::string& text) {
    return text.empty() ? CupValue() : CupValue(text);
}

CupValue heatJson(const community::Cup& cup, const community::Heat& heat) {
    CupValue racers = CupValue::array();
    for (const community::Heat::Place& own : heat.places) {
        racers.push_back({{"name", cup.entrant(own.seed).name},
                          {"seed", own.seed},
                          {"place", unlessZero(own.place)},
                          {"points", own.points},
                          {"outcome", protocol::nameOf(own.outcome)}});
    }
    return {{"room", heat.room}, {"match", unlessZero(heat.match.value_or(0))}, {"racers", racers}};
}

} // namespace

nlohmann::ordered_json cupJson(const community::Cup& cup) {
    CupValue table = CupValue::array();
    for (const protocol::CupTable::Row& row : community::tableOf(cup).rows) {
        const std::optional<int> rating = cup.entrant(row.seed).rating;
        table.push_back({{"rank", unlessZero(row.rank)},
                         {"name", row.name},
                         {"bot", row.bot},
                         {"seed", row.seed},
                         {"rating", rating ? CupValue(*rating) : CupValue()},
                         {"round", unlessZero(row.round)},
                         {"room", unlessBlank(row.room)},
                         {"points", row.points},
                         {"outcome", protocol::nameOf(row.outcome)}});
    }
    CupValue rounds = CupValue::array();
    for (const community::Round& round : cup.rounds) {
        CupValue heats = CupValue::array();
        for (const community::Heat& heat : round.heats) {
            heats.push_back(heatJson(cup, heat));
        }
        rounds.push_back({{"final", round.isFinal()}, {"maze_seed", unlessBlank(round.mazeSeed)}, {"heats", heats}});
    }
    return {{"id", cup.id},
            {"name", cup.rules.name},
            {"mode", cup.rules.match.mode},
            {"stage", protocol::nameOf(cup.stage)},
            {"starts_at", timestampOf(cup.startsAt)},
            {"ended_at", cup.over() ? CupValue(timestampOf(cup.changedAt)) : CupValue()},
            {"heat_size", cup.rules.heatSize},
            {"advance", cup.rules.advance},
            {"note", unlessBlank(cup.note)},
            {"table", table},
            {"rounds", rounds}};
}

nlohmann::ordered_json publicCupJson(const community::Cup& cup, const std::map<std::string, std::string>& playerIds) {
    CupValue json = cupJson(cup);
    for (CupValue& row : json["table"]) {
        const auto known = playerIds.find(cup.entrant(row["seed"].get<int>()).identity);
        row["player_id"] = known != playerIds.end() ? CupValue(known->second) : CupValue();
    }
    return json;
}

} // namespace mazerace::server
