#include "server/core/cups/CupDirector.hpp"

#include "common/base/Dates.hpp"
#include "common/base/PlayerNames.hpp"
#include "common/base/Text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace mazerace::server {

using community::CupStage;

namespace {

RoomSettings heatSettings(RoomSettings settings, const community::Cup& cup, const community::Heat& heat) {
    settings.match = cup.rules.match;
    settings.fixed = true;
    settings.seats = static_cast<int>(heat.places.size());
    settings.minPlayers = 1;
    settings.fillTo = 0;
    HeatSettings& own = settings.heat.emplace(HeatSettings{.secret = !cup.rounds.back().isFinal()});
    for (const community::Heat::Place& place : heat.places) {
        own.racers.insert(cup.entrant(place.seed).identity);
    }
    // Those who are out may watch the final, even where strangers may not.
    if (own.secret || settings.spectating == Spectating::Casters) {
        settings.spectating = own.secret ? Spectating::Casters : Spectating::Delayed;
    }
    return settings;
}

std::string distinctName(const std::string& wanted, const std::vector<community::Entrant>& others) {
    std::vector<NameSkeleton> taken;
    std::ranges::transform(others, std::back_inserter(taken),
                           [](const auto& other) { return NameSkeleton(other.name); });
    std::string name = wanted;
    for (int number = 2; std::ranges::any_of(taken, std::bind_front(&NameSkeleton::looksLike, NameSkeleton(name)));
         ++number) {
        name = fmt::format("{} {}", cleanText(wanted, protocol::maxNameCharacters - 4), number);
    }
    return name;
}

} // namespace

void CupDirector::resume(community::Cup cup) {
    m_cup = std::move(cup);
    m_lastStarts[m_cup->rules.name] = m_cup->startsAt;
    if (m_cup->over()) {
        return;
    }
    const bool signingUp = m_cup->stage == CupStage::SigningUp;
    m_dueAt = std::max(m_cup->startsAt, now() + rejoinSeconds);
    if (now() - (signingUp ? m_cup->startsAt : m_cup->changedAt) > longestBreakSeconds) {
        static_cast<void>(cancel("the server was down for too long"));
    } else if (!signingUp) {
        callRound(std::max(m_cup->rules.checkInSeconds, rejoinSeconds));
    }
}

void CupDirector::suspend() {
    m_suspended = true;
    const Reports reports = releaseHeats();
    const auto endedAs = [](replay::Ending ending) {
        return [ending](const auto& report) { return report && report->ending == ending; };
    };
    if (std::ranges::any_of(reports, endedAs(replay::Ending::Finished)) &&
        std::ranges::none_of(reports, endedAs(replay::Ending::Stopped))) {
        endRound(reports);
    } else if (isOpen()) {
        noteChange(); // So that the break is counted from now.
    }
}

community::PlannedCup CupDirector::planFor(const std::string& name) const {
    for (const community::PlannedCup& planned : m_config->cups) {
        if (foldCase(planned.rules.name) == foldCase(name)) {
            return planned;
        }
    }
    community::PlannedCup plan{{.match = m_config->room.match}};
    plan.rules.name = name.empty() ? plan.rules.name : name;
    return plan;
}

Result<> CupDirector::open(community::CupRules rules, std::int64_t startsAt) {
    if (isOpen()) {
        return failure(fmt::format("\"{}\" is still open, and a server runs one cup at a time", m_cup->rules.name));
    }
    rules.match.seed.clear();
    rules.match.map.reset();
    return community::checkRules(rules).map([&] {
        m_cup = community::Cup{.id = m_cup ? m_cup->id + 1 : 1, .rules = std::move(rules), .startsAt = startsAt};
        m_networks.clear();
        enter(CupStage::SigningUp, startsAt, "cup_opened", "sign up on the Cup page before " + momentOf(startsAt));
    });
}

void CupDirector::openScheduled() {
    for (const community::PlannedCup& plan : m_config->cups) {
        const std::int64_t start = plan.schedule ? plan.schedule->nextAfter(now()) : 0;
        if (!isOpen() && plan.schedule && start - now() <= plan.signUpSeconds &&
            std::exchange(m_lastStarts[plan.rules.name], start) != start) {
            static_cast<void>(open(plan.rules, start)); // The config has been checked.
        }
    }
}

Result<> CupDirector::hurry() {
    if (!isOpen()) {
        return failure("no cup is open");
    }
    if (m_cup->stage == CupStage::Racing || !m_directory->allowsStarts()) {
        return failure(m_cup->stage == CupStage::Racing ? "the round is being raced" : "the server is draining");
    }
    if (m_cup->entrants.size() < 2) {
        return failure("fewer than two players have signed up");
    }
    m_dueAt = m_awaitsRatings ? m_dueAt : now();
    update();
    return {};
}

Result<> CupDirector::startRound() {
    return isOpen() && m_cup->stage == CupStage::CheckingIn ? hurry() : failure("no round is waiting to start");
}

Result<> CupDirector::cancel(const std::string& why) {
    if (!isOpen()) {
        return failure("no cup is open");
    }
    releaseHeats();
    m_awaitsRatings = false;
    m_cup->note = why;
    enter(CupStage::Cancelled, 0, "cup_cancelled", "cancelled: " + why);
    return {};
}

Result<> CupDirector::requireSignUp() const {
    return isOpen() && m_cup->stage == CupStage::SigningUp && !m_awaitsRatings ? Result<>{}
                                                                               : failure("no cup is taking sign-ups");
}

Result<> CupDirector::signUp(community::Entrant entrant, const IpAddress& network) {
    if (Result<> taking = requireSignUp(); !taking || m_cup->seedOf(entrant.identity) != 0) {
        return taking;
    }
    std::vector<community::Entrant>& entrants = m_cup->entrants;
    if (std::ssize(entrants) >= protocol::maxCupEntrants) {
        // Identities are free, so whoever holds most places gives up the newest.
        EvictionPolicy held;
        for (const auto& [identity, from] : m_networks) {
            held.add({from, identity});
        }
        const auto lead = [&](const community::Entrant& rival) {
            const auto known = m_networks.find(rival.identity);
            return known != m_networks.end() ? held.lead({known->second, rival.identity}, {network, entrant.identity})
                                             : 0;
        };
        const auto loser = std::ranges::max_element(entrants.rbegin(), entrants.rend(), {}, lead);
        if (lead(*loser) < EvictionPolicy::enoughToYield) {
            return failure("the cup is full");
        }
        static_cast<void>(withdraw(std::string(loser->identity)));
    }
    m_networks[entrant.identity] = network;
    entrant.name = distinctName(entrant.name, entrants);
    entrants.push_back(std::move(entrant));
    noteChange();
    return {};
}

Result<> CupDirector::withdraw(const std::string& identity) {
    return requireSignUp().map([&] {
        m_networks.erase(identity);
        if (std::erase_if(m_cup->entrants, [&](const auto& one) { return one.identity == identity; }) > 0) {
            noteChange();
        }
    });
}

void CupDirector::forget(const std::string& identity, const std::string& standIn) {
    if (const int seed = m_cup ? m_cup->seedOf(identity) : 0; seed != 0 && !withdraw(identity)) {
        m_cup->entrants.at(static_cast<std::size_t>(seed - 1)) = {.name = standIn};
        ++m_revision;
    }
}

void CupDirector::update() {
    if (m_suspended) {
        return;
    }
    if (!m_heats.empty() && now() - m_cup->changedAt > longestBreakSeconds / 12) {
        noteChange(); // After a crash, the break is counted from the last.
    }
    if (isOpen() && m_cup->stage == CupStage::Racing) {
        if (std::ranges::all_of(m_heats, &Room::idle)) {
            endRound(releaseHeats());
        }
        return;
    }
    if (!m_directory->allowsStarts()) {
        return;
    }
    const auto isReady = [](const Room* heat) { return heat->readyCount() == heat->listing().seats; };
    if (!isOpen()) {
        openScheduled();
    } else if (m_cup->stage == CupStage::CheckingIn && (now() >= m_dueAt || std::ranges::all_of(m_heats, isReady))) {
        m_directory->startTogether(m_heats);
        enter(CupStage::Racing, 0, "cup_round_began", "");
    } else if (m_cup->stage == CupStage::SigningUp && now() >= m_dueAt) {
        closeSignUp();
    } else if (m_cup->stage == CupStage::BetweenRounds && now() >= m_dueAt) {
        callRound(m_cup->rules.checkInSeconds);
    }
}

void CupDirector::closeSignUp() {
    if (m_awaitsRatings) {
        takeRatings({});
    } else if (m_cup->entrants.size() < 2) {
        static_cast<void>(cancel("fewer than two players signed up"));
    } else {
        RatingsQuestion question{m_cup->rules.match.mode};
        std::ranges::transform(m_cup->entrants, std::back_inserter(question.identities), &community::Entrant::identity);
        m_outbox->storageTasks.emplace_back(std::move(question));
        m_awaitsRatings = true;
        m_dueAt = now() + ratingsSeconds;
    }
}

void CupDirector::takeRatings(const std::map<std::string, int>& ratings) {
    if (std::exchange(m_awaitsRatings, false) && !m_suspended) {
        community::seedEntrants(*m_cup, ratings);
        callRound(m_cup->rules.checkInSeconds);
    }
}

void CupDirector::callRound(int checkInSeconds) {
    if (m_cup->stage == CupStage::SigningUp || m_cup->stage == CupStage::BetweenRounds) {
        community::drawRound(*m_cup);
    }
    community::Round& round = m_cup->rounds.back();
    for (community::Heat& heat : round.heats) {
        const std::string name = round.isFinal()
                                     ? "Cup final"
                                     : fmt::format("Cup round {} heat {}", m_cup->rounds.size(), m_heats.size() + 1);
        Room& room = m_directory->openFixed(name, heatSettings(m_config->room, *m_cup, heat));
        heat.room = room.name();
        m_heats.push_back(&room);
        m_rooms.push_back(&room);
    }
    ++m_calls;
    enter(CupStage::CheckingIn, now() + checkInSeconds, "cup_round_called",
          fmt::format("{} starts within {} seconds",
                      round.isFinal() ? "the final" : fmt::format("round {}", m_cup->rounds.size()), checkInSeconds));
}

CupDirector::Reports CupDirector::releaseHeats() {
    Reports reports;
    for (Room* heat : std::exchange(m_heats, {})) {
        reports.emplace_back();
        m_directory->visit(*heat, [&] { reports.back() = heat->releaseHeat(); });
    }
    return reports;
}

void CupDirector::endRound(const Reports& reports) {
    community::scoreRound(*m_cup, reports);
    if (m_cup->stage == CupStage::BetweenRounds) {
        enter(m_cup->stage, now() + podiumSeconds / m_config->room.speed, "cup_round_ended", "");
        return;
    }
    std::vector<std::string> winners;
    for (const protocol::CupTable::Row& row : community::tableOf(*m_cup).rows) {
        if (row.outcome == community::CupOutcome::Won) {
            winners.push_back('"' + row.name + '"');
        }
    }
    enter(m_cup->stage, 0, "cup_ended",
          winners.empty() ? "no winner: " + m_cup->note : fmt::format("won by {}", fmt::join(winners, " and ")));
}

void CupDirector::loseRoom(const Room& room) {
    std::erase(m_rooms, &room);
    if (std::erase(m_heats, &room) > 0) {
        static_cast<void>(cancel("an error on the server closed one of its rooms"));
    }
}

/// With no `news`, only the log hears of it.
void CupDirector::enter(CupStage stage, std::int64_t dueAt, const char* event, const std::string& news) {
    m_cup->stage = stage;
    m_dueAt = dueAt;
    const std::string& name = m_cup->rules.name;
    const auto round = std::ssize(m_cup->rounds);
    const std::string text = fmt::format(
        "{}: {}", name,
        news.empty() ? fmt::format("round {} has {}", round, stage == CupStage::Racing ? "begun" : "ended") : news);
    m_outbox->note(LogLine::info(event, text, {{"cup", m_cup->id}, {"round", round}}));
    if (!news.empty()) {
        m_news.push_back(text);
    }
    if (m_cup->over()) {
        for (Room* room : std::exchange(m_rooms, {})) {
            m_directory->applyConfig(*room);
        }
    }
    noteChange();
}

void CupDirector::noteChange() {
    m_cup->changedAt = now();
    ++m_revision;
    m_outbox->storageTasks.emplace_back(*m_cup);
}

std::optional<protocol::CupTable> CupDirector::table() const {
    if (!m_cup || (m_cup->over() && now() - m_cup->changedAt > secondsPerDay)) {
        return std::nullopt;
    }
    protocol::CupTable table = community::tableOf(*m_cup);
    if (isOpen() && m_cup->stage != CupStage::Racing) {
        table.secondsLeft = static_cast<int>(std::clamp<std::int64_t>(m_dueAt - now(), 0, protocol::maxCommandSeconds));
    }
    return table;
}

} // namespace mazerace::server
