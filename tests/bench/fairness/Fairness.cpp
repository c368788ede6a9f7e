// Prints the figures of fairness in docs/figures.md, and fails if one misses its target.
//
//     measure-fairness [MATCHES] [skills|clues|seats|teleporters|tail|items|suspense|waiting]...
#include "common/features/items/Components.hpp"
#include "common/modes/race/RaceBrain.hpp"
#include "common/modes/race/RaceRules.hpp"
#include "tests/support/BotTrial.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace mazerace::test {
namespace {

using bots::Skill;

constexpr Tick stuckTicks = ticksPerSecond / 2;

/// One kind of racer, over all the matches.
struct Account {
    std::vector<Standing> standings;
    int floors = 0;
    int finished = 0;
    Tick ticks = 0;
    int teleports = 0;
    int floorsTeleported = 0;
    int gems = 0;
    int itemsUsed = 0;
    int hits = 0;
    Tick longestStuck = 0;

    void add(const Trial& trial, Seat seat) {
        const Trial::Racer& racer = trial.racers.at(static_cast<std::size_t>(seat));
        for (const Event& event : trial.events) {
            gems += event.seat == seat && event.kind == event::gemTaken ? 1 : 0;
            itemsUsed += event.seat == seat && event.kind == event::itemUsed ? 1 : 0;
            hits += event.seat == seat && event.kind == event::itemHit ? 1 : 0;
        }
        floorsTeleported += racer.floorsTeleported;
        standings.push_back(racer.standing);
        for (const std::optional<Tick> floor : racer.floorTicks) {
            ++floors;
            finished += floor ? 1 : 0;
            ticks += floor.value_or(0);
        }
        teleports += racer.teleports;
        longestStuck = std::max(longestStuck, racer.longestStuck);
    }

    double finishedPercent() const { return 100.0 * finished / floors; }
};

struct Series {
    std::string_view name;
    std::vector<MakeBrain> brains;
    bool rotates = true; ///< The seats go round from match to match, so that no account keeps one.
    bool items = true;
    std::function<void(const Trial&)> afterEach;
};

std::vector<Account> play(int matches, const Series& series) {
    const std::size_t count = series.brains.size();
    std::vector<Account> accounts(count);
    for (int match = 0; match < matches; ++match) {
        const std::size_t shift = series.rotates ? static_cast<std::size_t>(match) % count : 0;
        std::vector<MakeBrain> seated = series.brains;
        std::ranges::rotate(seated, seated.begin() + static_cast<std::ptrdiff_t>(shift));
        const Trial trial =
            playTrial({.seed = fmt::format("{}-{}", series.name, match), .items = series.items}, seated);
        for (std::size_t seat = 0; seat < count; ++seat) {
            accounts[(seat + shift) % count].add(trial, static_cast<Seat>(seat));
        }
        if (series.afterEach) {
            series.afterEach(trial);
        }
    }
    return accounts;
}

MakeBrain withProfile(bots::SkillProfile profile, void (*change)(bots::SkillProfile&)) {
    change(profile);
    return [profile](const Random& random) { return bots::makeBrain("race", profile, random); };
}

/// The share of matches in which one placed ahead of the other. A tie is not ahead.
double aheadPercent(const Account& one, const Account& other) {
    const int ahead =
        std::transform_reduce(one.standings.begin(), one.standings.end(), other.standings.begin(), 0, std::plus<>(),
                              [](const Standing& a, const Standing& b) { return a.place < b.place ? 1 : 0; });
    return 100.0 * ahead / static_cast<double>(one.standings.size());
}

/// What a share must pass to be over a half by more than luck: three standard errors.
double clearMajority(int matches) {
    return 50 + 3 * 50 / std::sqrt(matches);
}

class Verdict {
public:
    void atLeast(std::string_view what, double value, double target) {
        note(what, value, "at least", target, value >= target);
    }
    void under(std::string_view what, double value, double target) {
        note(what, value, "under", target, value < target);
    }
    void atMost(std::string_view what, double value, double target) {
        note(what, value, "at most", target, value <= target);
    }
    bool passed() const { return m_passed; }

    void describe(const std::vector<Account>& accounts, const std::vector<std::string_view>& names) {
        Tick longestStuck = 0;
        for (std::size_t index = 0; index < accounts.size(); ++index) {
            const Account& account = accounts[index];
            fmt::print("  {:<10} finishes {:.2f}% of floors, in {:.1f} s on average, with {:.2f} trips, {:.2f} gems, "
                       "{:.2f} items and {:.2f} hits a floor\n",
                       names[index], account.finishedPercent(), 1.0 * account.ticks / account.finished / ticksPerSecond,
                       1.0 * account.teleports / account.floors, 1.0 * account.gems / account.floors,
                       1.0 * account.itemsUsed / account.floors, 1.0 * account.hits / account.floors);
            longestStuck = std::max(longestStuck, account.longestStuck);
        }
        under("ticks that a bot pressed on without moving 2 pixels", longestStuck, stuckTicks);
    }

private:
    void note(std::string_view what, double value, std::string_view relation, double target, bool met) {
        fmt::print("{} {}: {:.2f} ({} {:.1f})\n", met ? "ok    " : "MISSED", what, value, relation, target);
        m_passed = std::fflush(stdout) == 0 && m_passed && met;
    }

    bool m_passed = true;
};

void measureSkills(int matches, Verdict& verdict) {
    const auto field =
        play(matches,
             {"skills", {skilled(Skill::Expert), skilled(Skill::Normal), skilled(Skill::Easy), skilled(Skill::Blind)}});
    verdict.describe(field, {"expert", "normal", "easy", "blind"});
    verdict.atLeast("% of floors that expert finishes", field[0].finishedPercent(), 99);
    verdict.atLeast("% of floors that normal finishes", field[1].finishedPercent(), 85);
    verdict.atLeast("% of floors on which normal teleports", 100.0 * field[1].floorsTeleported / field[1].floors, 25);
    verdict.atLeast("% of matches with expert ahead of normal", aheadPercent(field[0], field[1]),
                    clearMajority(matches));
    verdict.atLeast("% of matches with normal ahead of easy", aheadPercent(field[1], field[2]), clearMajority(matches));
}

void measureClues(int matches, Verdict& verdict) {
    const auto pair = play(matches, {"clues", {skilled(Skill::Expert), skilled(Skill::Blind)}});
    verdict.describe(pair, {"expert", "blind"});
    verdict.atLeast("% of duels that expert wins against blind", aheadPercent(pair[0], pair[1]), 88);
}

void measureSeats(int matches, Verdict& verdict) {
    const auto seats = play(matches, {"seats", std::vector(4, skilled(Skill::Expert)), false});
    verdict.describe(seats, {"seat 0", "seat 1", "seat 2", "seat 3"});
    std::vector<double> wins;
    wins.reserve(seats.size());
    for (const Account& seat : seats) {
        wins.push_back(static_cast<double>(std::ranges::count(seat.standings, 1, &Standing::place)));
    }
    const double even = std::accumulate(wins.begin(), wins.end(), 0.0) / static_cast<double>(wins.size());
    double chiSquared = 0;
    for (const double won : wins) {
        chiSquared += (won - even) * (won - even) / even;
    }
    // Fair seats pass this 99 times in 100, with three degrees of freedom.
    verdict.under(fmt::format("chi-squared of the wins by seat, {}", fmt::join(wins, ", ")), chiSquared, 11.34);
}

void measureTeleporters(int matches, Verdict& verdict) {
    for (const auto& [name, profile] : {std::pair("expert", bots::expertProfile), {"normal", bots::normalProfile}}) {
        const auto field =
            play(matches,
                 {"teleporters",
                  {withProfile(profile, [](bots::SkillProfile&) {}),
                   withProfile(profile, [](bots::SkillProfile& own) { own.teleporting = bots::Teleporting::Always; }),
                   withProfile(profile,
                               [](bots::SkillProfile& own) { own.teleporting = bots::Teleporting::WhenStranded; })}});
        verdict.describe(field, {name, "always", "never"});
        verdict.atLeast("% of matches with judgement ahead of always", aheadPercent(field[0], field[1]),
                        clearMajority(matches));
        verdict.atLeast("% of matches with judgement ahead of never", aheadPercent(field[0], field[2]),
                        clearMajority(matches));
    }
}

/// With items off, it shows that the follower is a good one.
void measureTail(int matches, Verdict& verdict) {
    for (const bool items : {true, false}) {
        const auto field = play(
            matches, {"tail", {skilled(Skill::Expert), skilled(Skill::Normal), skilled(Skill::Tail)}, true, items});
        verdict.describe(field, {"expert", "normal", "tail"});
        items ? verdict.atMost("% of matches with tail ahead of normal", aheadPercent(field[2], field[1]), 45)
              : verdict.atLeast("the same with items off", aheadPercent(field[2], field[1]), clearMajority(matches));
    }
}

void measureItems(int matches, Verdict& verdict) {
    for (const auto& [name, profile] : {std::pair("expert", bots::expertProfile), {"normal", bots::normalProfile}}) {
        const auto pair =
            play(matches, {"items",
                           {withProfile(profile, [](bots::SkillProfile&) {}),
                            withProfile(profile, [](bots::SkillProfile& own) { own.usesItems = false; })}});
        verdict.describe(pair, {name, "without"});
        verdict.atLeast("% of duels won by the one that uses items", aheadPercent(pair[0], pair[1]), 60);
        verdict.atMost("the same", aheadPercent(pair[0], pair[1]), 80);
    }
}

/// A match is decided once its leader is further ahead than a winner's points on the last floor, with both coins over
/// the quota and one gem.
void measureSuspense(int matches, Verdict& verdict) {
    constexpr int swing =
        race::lastFloorFactor * (race::placePoints[0] + race::quotaPoints + race::mostBonusPoints + items::gemPoints);
    int decided = 0;
    int overturned = 0;
    const auto judge = [&](const Trial& trial) {
        std::vector<std::pair<int, int>> before; // Points, and the final place.
        before.reserve(trial.racers.size());
        for (const Trial::Racer& racer : trial.racers) {
            before.emplace_back(racer.standing.points - racer.floorPoints.back(), racer.standing.place);
        }
        std::ranges::sort(before, std::greater<>());
        decided += before[0].first - before[1].first > swing ? 1 : 0;
        overturned += before[0].second != 1 ? 1 : 0;
    };
    const auto field =
        play(matches,
             {.name = "suspense",
              .brains = {skilled(Skill::Expert), skilled(Skill::Normal), skilled(Skill::Normal), skilled(Skill::Easy)},
              .afterEach = judge});
    verdict.describe(field, {"expert", "normal", "normal", "easy"});
    fmt::print("  the last floor changed the winner of {:.1f}% of matches\n", 100.0 * overturned / matches);
    verdict.atMost("% of matches that were decided before the last floor", 100.0 * decided / matches, 25);
}

void measureWaiting(int matches, Verdict& verdict) {
    std::vector<Tick> waits;
    const auto time = [&](const Trial& trial) {
        std::optional<Tick> first;
        for (const Event& event : trial.events) {
            if (event.kind == event::finished && !first) {
                first = event.tick;
            } else if (event.kind == event::floorEnded && first) {
                waits.push_back(event.tick - *std::exchange(first, std::nullopt));
            }
        }
    };
    Series series{.name = "waiting", .afterEach = time};
    for (const Skill skill : {Skill::Expert, Skill::Normal, Skill::Easy, Skill::Blind}) {
        series.brains.insert(series.brains.end(), 2, skilled(skill));
    }
    verdict.describe(play(matches, series), {"expert", "expert", "normal", "normal", "easy", "easy", "blind", "blind"});
    std::ranges::sort(waits);
    fmt::print("  the first finisher waits a median of {:.1f} s\n", 1.0 * waits.at(waits.size() / 2) / ticksPerSecond);
    verdict.atMost("seconds of the longest wait", 1.0 * waits.back() / ticksPerSecond, 20);
}

} // namespace
} // namespace mazerace::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): an exception should stop the measurement loudly.
    using namespace mazerace::test;
    const std::map<std::string, void (*)(int, Verdict&)> parts{
        {"skills", measureSkills},           {"clues", measureClues},    {"seats", measureSeats},
        {"teleporters", measureTeleporters}, {"tail", measureTail},      {"items", measureItems},
        {"suspense", measureSuspense},       {"waiting", measureWaiting}};
    std::vector<std::string> words(argv + 1, argv + argc);
    const int matches = words.empty() ? 1000 : std::stoi(words.front());
    if (words.size() < 2) {
        words = {"", "skills", "clues", "seats", "teleporters", "tail", "items", "suspense", "waiting"};
    }
    Verdict verdict;
    for (const std::string& part : std::span(words).subspan(1)) {
        fmt::print("{}, over {} matches\n", part, matches);
        parts.at(part)(matches, verdict);
    }
    return verdict.passed() ? 0 : 1;
}
