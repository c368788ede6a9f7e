// Prints the figures of fairness in docs/rules.md, and fails if one misses its target.
//
//     measure-fairness [MATCHES] [skills|clues|seats|teleporters]...
#include "common/modes/race/RaceBrain.hpp"
#include "tests/support/Trial.hpp"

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
    Tick longestStuck = 0;

    void add(const Trial::Racer& racer) {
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

/// The seats go round from match to match, so that no account keeps one.
std::vector<Account> play(std::string_view name, int matches, const std::vector<MakeBrain>& brains,
                          bool rotate = true) {
    std::vector<Account> accounts(brains.size());
    for (int match = 0; match < matches; ++match) {
        const std::size_t shift = rotate ? static_cast<std::size_t>(match) % brains.size() : 0;
        std::vector<MakeBrain> seated = brains;
        std::ranges::rotate(seated, seated.begin() + static_cast<std::ptrdiff_t>(shift));
        const Trial trial = playTrial({.seed = fmt::format("{}-{}", name, match)}, seated);
        for (std::size_t seat = 0; seat < seated.size(); ++seat) {
            accounts[(seat + shift) % seated.size()].add(trial.racers[seat]);
        }
    }
    return accounts;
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
    bool passed() const { return m_passed; }

    void describe(const std::vector<Account>& accounts, const std::vector<std::string_view>& names) {
        Tick longestStuck = 0;
        for (std::size_t index = 0; index < accounts.size(); ++index) {
            const Account& account = accounts[index];
            fmt::print("  {:<10} finishes {:.2f}% of floors, in {:.1f} s on average, with {:.2f} trips a floor\n",
                       names[index], account.finishedPercent(), 1.0 * account.ticks / account.finished / ticksPerSecond,
                       1.0 * account.teleports / account.floors);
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
        play("skills", matches,
             {skilled(Skill::Expert), skilled(Skill::Normal), skilled(Skill::Easy), skilled(Skill::Blind)});
    verdict.describe(field, {"expert", "normal", "easy", "blind"});
    verdict.atLeast("% of floors that expert finishes", field[0].finishedPercent(), 99);
    verdict.atLeast("% of floors that normal finishes", field[1].finishedPercent(), 90);
    verdict.atLeast("% of matches with expert ahead of normal", aheadPercent(field[0], field[1]),
                    clearMajority(matches));
    verdict.atLeast("% of matches with normal ahead of easy", aheadPercent(field[1], field[2]), clearMajority(matches));
}

void measureClues(int matches, Verdict& verdict) {
    const auto pair = play("clues", matches, {skilled(Skill::Expert), skilled(Skill::Blind)});
    verdict.describe(pair, {"expert", "blind"});
    verdict.atLeast("% of duels that expert wins against blind", aheadPercent(pair[0], pair[1]), 90);
}

void measureSeats(int matches, Verdict& verdict) {
    const auto seats = play("seats", matches, std::vector(4, skilled(Skill::Expert)), false);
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
    const auto expertWho = [](bots::Teleporting teleporting) -> MakeBrain {
        bots::Habits habits = bots::expertHabits;
        habits.teleporting = teleporting;
        return [habits](const Random& random) { return std::make_unique<bots::RaceBrain>(habits, random); };
    };
    const auto field = play(
        "teleporters", matches,
        {skilled(Skill::Expert), expertWho(bots::Teleporting::Always), expertWho(bots::Teleporting::WhenStranded)});
    verdict.describe(field, {"judgement", "always", "never"});
    verdict.atLeast("% of matches with judgement ahead of always", aheadPercent(field[0], field[1]),
                    clearMajority(matches));
    verdict.atLeast("% of matches with judgement ahead of never", aheadPercent(field[0], field[2]),
                    clearMajority(matches));
}

} // namespace
} // namespace mazerace::test

int main(int argc, char** argv) { // NOLINT(bugprone-exception-escape): an exception should stop the measurement loudly.
    using namespace mazerace::test;
    const std::map<std::string, void (*)(int, Verdict&)> parts{{"skills", measureSkills},
                                                               {"clues", measureClues},
                                                               {"seats", measureSeats},
                                                               {"teleporters", measureTeleporters}};
    std::vector<std::string> words(argv + 1, argv + argc);
    const int matches = words.empty() ? 1000 : std::stoi(words.front());
    if (words.size() < 2) {
        words = {"", "skills", "clues", "seats", "teleporters"};
    }
    Verdict verdict;
    for (const std::string& part : std::span(words).subspan(1)) {
        fmt::print("{}, over {} matches\n", part, matches);
        parts.at(part)(matches, verdict);
    }
    return verdict.passed() ? 0 : 1;
}
