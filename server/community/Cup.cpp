#include "server/community/Cup.hpp"

#include <fmt/core.h>

namespace mazerace::community {

namespace {

std::vector<int> seedsStillIn(const Cup& cup) {
    std::vector<int> seeds;
    for (const protocol::CupTable::Row& row : tableOf(cup).rows) {
        if (row.outcome <= CupOutcome::Advanced) {
            seeds.push_back(row.seed);
        }
    }
    std::ranges::sort(seeds);
    return seeds;
}

void scoreHeat(const Cup& cup, Heat& heat, std::span<const replay::ReportedPlayer> racers) {
    for (Heat::Place& own : heat.places) {
        const auto racer = std::ranges::find(racers, cup.entrant(own.seed).identity, &replay::ReportedPlayer::identity);
        if (racer == racers.end() || racer->cameLate) {
            own.outcome = CupOutcome::NoShow;
        } else {
            own = {own.seed, racer->leftAt ? CupOutcome::DroppedOut : CupOutcome::Finished, racer->standing.place,
                   racer->standing.points};
        }
    }
    std::ranges::sort(heat.places, {}, [](const auto& own) { return std::tuple(own.outcome, own.place, own.seed); });

    // Places again, since a drop-out may have had more points than those who stayed.
    const std::vector<Heat::Place> raced = heat.places;
    for (Heat::Place& own : heat.places) {
        const auto ahead = std::ranges::count_if(raced, [&](const Heat::Place& rival) {
            return std::pair(rival.outcome, rival.place) < std::pair(own.outcome, own.place);
        });
        own.place = own.outcome == CupOutcome::NoShow ? 0 : static_cast<int>(ahead) + 1;
    }
}

} // namespace

Result<> checkRules(const CupRules& rules) {
    const Mode* mode = findMode(rules.match.mode);
    if (mode == nullptr || !mode->traits().listed) {
        return failure(fmt::format("there is no mode called \"{}\"", rules.match.mode));
    }
    if (rules.heatSize < 2 || rules.heatSize > maxSeats) {
        return failure(fmt::format("a heat has from 2 to {} racers", maxSeats));
    }
    if (rules.advance < 1 || 2 * rules.advance > rules.heatSize) {
        return failure(fmt::format("from a heat of {}, at least 1 and at most {} can advance, not {}", rules.heatSize,
                                   rules.heatSize / 2, rules.advance));
    }
    if (rules.match.floors > maxFloors || rules.checkInSeconds > CupRules::maxCheckInSeconds) {
        return failure(fmt::format("a cup has at most {} floors in a match, and {} seconds to check in", maxFloors,
                                   CupRules::maxCheckInSeconds));
    }
    return checkOptions(rules.match);
}

int Cup::seedOf(const std::string& identity) const {
    const auto found = std::ranges::find(entrants, identity, &Entrant::identity);
    return found != entrants.end() ? static_cast<int>(found - entrants.begin()) + 1 : 0;
}

void seedEntrants(Cup& cup, const std::map<std::string, int>& ratings) {
    constexpr int newcomer = 1000;
    for (Entrant& entrant : cup.entrants) {
        const auto known = ratings.find(entrant.identity);
        entrant.rating = known != ratings.end() ? known->second : newcomer;
    }
    std::ranges::stable_sort(cup.entrants, std::greater(), &Entrant::rating);
}

void drawRound(Cup& cup) {
    const std::vector<int> seeds = seedsStillIn(cup);
    const auto heatSize = static_cast<std::size_t>(cup.rules.heatSize);
    const std::size_t count = (seeds.size() + heatSize - 1) / heatSize;
    std::vector<Heat>& heats = cup.rounds.emplace_back(Round{std::vector<Heat>(count)}).heats;
    for (std::size_t index = 0; const int seed : seeds) {
        const std::size_t step = index++ % (2 * count);
        heats[std::min(step, 2 * count - 1 - step)].places.push_back({seed});
    }
}

void scoreRound(Cup& cup, std::span<const std::optional<replay::MatchReport>> reports) {
    Round& round = cup.rounds.back();
    std::vector<Heat::Place*> best;
    for (auto report = reports.begin(); Heat & heat : round.heats) {
        const std::optional<replay::MatchReport>& raced = *report++;
        scoreHeat(cup, heat, raced ? std::span(raced->entrants) : std::span<const replay::ReportedPlayer>());
        round.mazeSeed = raced ? raced->options.seed : round.mazeSeed;
        for (int index = 0; Heat::Place & own : heat.places) {
            const bool good = round.isFinal() ? own.place == 1 && own.points > 0 : index++ < cup.rules.advance;
            if (good && own.outcome == CupOutcome::Finished) {
                best.push_back(&own);
            }
        }
    }
    const bool ends = round.isFinal() || best.size() < 2;
    for (Heat::Place* own : best) {
        own->outcome = ends ? CupOutcome::Won : CupOutcome::Advanced;
    }
    cup.stage = ends ? CupStage::Ended : CupStage::BetweenRounds;
    cup.note = best.empty() ? "nobody stayed to the end and scored" : "";
}

protocol::CupTable tableOf(const Cup& cup) {
    using Row = protocol::CupTable::Row;
    std::vector<std::pair<Row, int>> rows; // With the place in its heat.
    rows.reserve(cup.entrants.size());
    for (int seed = 0; const Entrant& entrant : cup.entrants) {
        rows.emplace_back(Row{.name = entrant.name, .bot = entrant.bot, .seed = ++seed}, 0);
    }
    for (int number = 0; const Round& round : cup.rounds) {
        ++number;
        for (const Heat& heat : round.heats) {
            for (const Heat::Place& own : heat.places) {
                auto& [row, place] = rows.at(static_cast<std::size_t>(own.seed - 1));
                row.round = number;
                row.room = heat.room;
                row.points = own.points;
                row.outcome = own.outcome;
                // Whoever lost a tie for going on is no better than the next in another heat.
                const bool left = !round.isFinal() && own.outcome == CupOutcome::Finished;
                place = left ? std::max(own.place, cup.rules.advance + 1) : own.place;
            }
        }
    }

    // A round's heats have the same mazes, so their points can be compared.
    const auto merit = [](const std::pair<Row, int>& entry) {
        return std::tuple(-entry.first.round, entry.first.outcome, entry.second, -entry.first.points);
    };
    std::ranges::stable_sort(rows, {}, merit);
    protocol::CupTable table{.name = cup.rules.name,
                             .mode = cup.rules.match.mode,
                             .stage = cup.stage,
                             .round = static_cast<int>(cup.rounds.size()),
                             .isFinal = !cup.rounds.empty() && cup.rounds.back().isFinal(),
                             .heatSize = cup.rules.heatSize,
                             .advance = cup.rules.advance,
                             .note = cup.note};
    for (const auto& entry : rows) {
        const auto ahead = std::ranges::lower_bound(rows, merit(entry), {}, merit) - rows.begin();
        Row& row = table.rows.emplace_back(entry.first);
        row.rank = row.outcome > CupOutcome::Advanced ? static_cast<int>(ahead) + 1 : 0;
    }
    return table;
}

} // namespace mazerace::community
