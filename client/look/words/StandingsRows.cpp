#include "client/look/words/StandingsRows.hpp"

namespace mazerace::client {
namespace {

Label coinsCell(const ModeWords& mode, int coins, int quota) {
    if (mode.coinsCell != nullptr) {
        return mode.coinsCell(coins);
    }
    return {quota > 0 ? fmt::format("{}/{}", coins, quota) : "–", coins >= quota ? exitColour : coinColour};
}

Label prospectCell(const ShownRacer& racer) {
    if (const std::optional<int> lives = racer.standing.lives) {
        return *lives > 0 ? Label{std::to_string(*lives), ink::bright} : Label{"out", ink::alarm};
    }
    if (racer.standing.finishSeconds) {
        return {raceTimeText(*racer.standing.finishSeconds), exitColour};
    }
    if (racer.standing.away) {
        return {"away", ink::faint};
    }
    return {racer.tilesLeft ? std::to_string(*racer.tilesLeft) : "—", ink::bright};
}

Label progressCell(const Score& score, const Stage& stage) {
    if (score.finishedAt) {
        return {raceTimeText(real(*score.finishedAt - stage.startsAt) / ticksPerSecond), exitColour};
    }
    if (score.isOut()) {
        return {"out", ink::alarm};
    }
    if (score.away) {
        return {"away", ink::faint};
    }
    return {score.lives ? livesText(*score.lives) : "", ink::plain};
}

} // namespace

std::vector<StandingsRow> liveRows(const std::vector<ShownRacer>& racers, const SpectatorScene& spectatorScene) {
    std::vector<StandingsRow> rows;
    for (const ShownRacer& racer : racers) {
        const SceneStanding& standing = racer.standing;
        rows.push_back(
            {racer.maze ? std::optional(racer.seat) : std::nullopt,
             standing.livery,
             standing.place,
             standing.name,
             standing.away || racer.racer.ghost ? 0.55F : 1,
             {coinsCell(lookOf(*spectatorScene.traits).words, standing.coins, spectatorScene.view.stage.quota),
              prospectCell(racer), Label{std::to_string(standing.points), ink::plain}},
             &racer,
             standing.coins});
    }
    return rows;
}

std::vector<StandingsRow> resultRows(const ResultsView& results, const SpectatorScene& spectatorScene) {
    std::vector<StandingsRow> rows;
    for (const ResultRow& result : results.rows) {
        const auto racer = std::ranges::find_if(spectatorScene.racers, [&](const ShownRacer& shown) {
            return shown.maze && shown.standing.livery == result.livery;
        });
        rows.push_back({racer != spectatorScene.racers.end() ? std::optional(racer->seat) : std::nullopt,
                        result.livery,
                        result.place,
                        result.name,
                        1,
                        {Label{fmt::format("+{}", result.gained), result.gained > 0 ? exitColour : ink::faint},
                         Label{result.finishSeconds ? raceTimeText(*result.finishSeconds) : "—", ink::plain},
                         Label{std::to_string(result.points), ink::bright}}});
    }
    return rows;
}

std::array<std::string, 3> standingsHeadings(const SpectatorScene& spectatorScene, bool floorOver) {
    if (floorOver) {
        return {"Won", "Time", "Pts"};
    }
    const bool lives = !spectatorScene.racers.empty() && spectatorScene.racers.front().standing.lives;
    return {headingOf(spectatorScene.traits->coinWord), lives ? "Lives" : "To go", "Pts"};
}

std::vector<StandingsRow> scoreboardRows(const protocol::Scoreboard& board, const ModeTraits& traits) {
    std::vector<protocol::Scoreboard::Row> sorted = board.rows;
    const auto rank = [&](const protocol::Scoreboard::Row& row) {
        const Score& score = row.score;
        return std::tuple(traits.ranksByPoints ? -score.points : 0, score.finishedAt.value_or(maxTick), -score.coins,
                          -score.points);
    };
    std::ranges::stable_sort(sorted, {}, rank);
    std::vector<StandingsRow> rows;
    rows.reserve(sorted.size());
    for (const protocol::Scoreboard::Row& row : sorted) {
        const Score& score = row.score;
        const int quota = board.stage.quota;
        rows.push_back(
            {.livery = row.racer.livery,
             .place = static_cast<int>(std::ranges::find(sorted, rank(row), rank) - sorted.begin()) + 1,
             .name = row.racer.name,
             .opacity = score.away ? 0.55F : 1,
             .cells = {Label{quota > 0 ? fmt::format("{}/{}", score.coins, quota) : std::to_string(score.coins),
                             board.stage.exitOpenWith(score.coins) ? exitColour : coinColour},
                       progressCell(score, board.stage), Label{std::to_string(score.points), ink::bright}},
             .coins = score.coins});
    }
    return rows;
}

std::string clockText(const protocol::Scoreboard& board) {
    const Stage& stage = board.stage;
    return board.tick >= stage.endsAt
               ? "Results"
               : clockText(real(stage.endsAt - std::max(board.tick, stage.startsAt)) / ticksPerSecond);
}

} // namespace mazerace::client
