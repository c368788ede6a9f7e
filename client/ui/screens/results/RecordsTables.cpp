#include "client/ui/screens/results/RecordsTables.hpp"

#include "client/look/words/TextFormat.hpp"
#include "client/ui/screens/Page.hpp"
#include "client/ui/screens/results/ResultsTables.hpp"

#include <ctime>

namespace mazerace::client {
namespace {

using Cell = RecordsTable::Cell;

Cell racerCell(const std::string& name, bool bot, bool you) {
    if (you) {
        return {name, ink::bright, "You"};
    }
    return {name, ink::plain, bot ? "Bot" : ""};
}

} // namespace

std::string dateText(std::int64_t unixTime) {
    const std::time_t time = unixTime;
    const std::tm* local = std::localtime(&time);
    std::array<char, 64> text{};
    if (local == nullptr || std::strftime(text.data(), text.size(), "%b %Y, %H:%M", local) == 0) {
        return "Unknown";
    }
    return fmt::format("{} {}", local->tm_mday, text.data());
}

Cell ratingChangeCell(int change) {
    if (change == 0) {
        return {"±0", ink::faint};
    }
    return {fmt::format("{:+}", change), change > 0 ? exitColour : ink::alarm};
}

RecordsTable leaderboardTable(const protocol::Records& records, const ModeTraits& /*traits*/) {
    RecordsTable table{
        .columns =
            {{"Rank", 76, Align::Centre}, {"Racer", 0, Align::Left}, {"Rating", 90}, {"Matches", 100}, {"Wins", 80}},
        .whenEmpty = "Nobody has a rating yet. To get on the board, finish a match against a rival or a bot, without "
                     "choosing its seed, size or time limit."};
    for (const protocol::Records::Rating& rating : records.ratings) {
        table.rows.push_back({fmt::format("Row {}: {}", table.rows.size() + 1, rating.name),
                              {{std::to_string(rating.rank), medalColour(rating.rank)},
                               racerCell(rating.name, rating.bot, rating.you),
                               {std::to_string(rating.rating), coinColour},
                               {std::to_string(rating.matches)},
                               {std::to_string(rating.wins)}},
                              rating.you});
    }
    return table;
}

RecordsTable bestsTable(const protocol::Records& records, const ModeTraits& traits) {
    // Some names end in "without items", and those records have short values.
    const float nameWidth = traits.hasItems ? 400 : 290;
    const float valueWidth = traits.hasItems ? 110 : 134;
    RecordsTable table{
        .columns = {{"Record", nameWidth, Align::Left},
                    {"Held by", 0, Align::Left},
                    {"Best", valueWidth},
                    {"Yours", valueWidth}},
        .whenEmpty =
            fmt::format("No record has been set yet. To set the first, find the {} of a {} in a match whose seed "
                        "nobody chose.",
                        traits.exitWord, traits.floorWord),
        .note = fmt::format("{}{}", traits.hasItems ? "Floor times are set only with items off. " : "",
                            records.earlierBests.empty() ? "" : "Marked records were set under earlier rules.")};
    std::vector<protocol::Records::Best> bests = records.bests;
    bests.insert(bests.end(), records.earlierBests.begin(), records.earlierBests.end());
    for (const protocol::Records::Best& best : bests) {
        const Cell name = best.rulesVersion > 0 ? Cell{capitalised(best.record.name), ink::faint,
                                                       fmt::format("Rules {}", best.rulesVersion)}
                                                : Cell{capitalised(best.record.name), ink::bright};
        const bool matched = best.yours == best.record.value;
        const Cell yours = best.yours ? Cell{describeValue({.unit = best.record.unit, .value = *best.yours}),
                                             matched ? exitColour : ink::bright}
                                      : Cell{"—", ink::faint};
        table.rows.push_back(
            {fmt::format("Row {}: {}", table.rows.size() + 1, best.record.name),
             {name, racerCell(best.holder, best.bot, false), {describeValue(best.record), coinColour}, yours},
             matched});
    }
    return table;
}

RecordsTable recentTable(const protocol::Records& records, const ModeTraits& traits) {
    RecordsTable table{.columns = {{"Ended", 0, Align::Left}, {"Place", 150}, {"Points", 110}, {"Rating", 130}},
                       .whenEmpty =
                           fmt::format("You have no matches here yet. Play one to its end, or past its first {}, and "
                                       "it will be listed.",
                                       traits.floorWord)};
    for (const protocol::Records::Played& played : records.recent) {
        table.rows.push_back(
            {fmt::format("Row {}: match {}", table.rows.size() + 1, played.id),
             {{dateText(played.endedAt)},
              {fmt::format("{} of {}", ordinalText(played.place), played.racers), medalColour(played.place)},
              {std::to_string(played.points), coinColour},
              played.ratingChange ? ratingChangeCell(*played.ratingChange) : Cell{"Unrated", ink::faint}}});
    }
    return table;
}

RecordsTable highScoresTable(const protocol::Records& records, std::string_view feat) {
    RecordsTable table{
        .columns = {{"Rank", 76, Align::Centre}, {"Racer", 0, Align::Left}, {"Result", 160}, {"When", 230}},
        .whenEmpty = "No game is in this table yet. The ten best will be, of those whose seed nobody chose."};
    const auto kept = std::ranges::find(records.highScores, feat, &protocol::Records::HighScores::feat);
    if (kept == records.highScores.end()) {
        return table;
    }
    for (int rank = 1; const protocol::Records::Score& score : kept->scores) {
        table.rows.push_back({fmt::format("Row {}: {}", rank, score.name),
                              {{std::to_string(rank), medalColour(rank)},
                               racerCell(score.name, score.bot, score.you),
                               {describeValue(kept->featOf(score)), coinColour},
                               {dateText(score.endedAt)}},
                              score.you});
        ++rank;
    }
    return table;
}

} // namespace mazerace::client
