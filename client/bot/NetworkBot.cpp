#include "client/bot/NetworkBot.hpp"

#include "common/io/process/System.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

/// A script that runs next can then find the match on the server, even if its disk is slow.
constexpr Duration receiptPatience = 15s;

} // namespace

std::string whyCutOff(const ServerConnection& link, Time now) {
    const std::string& server = link.destination().label;
    switch (link.apparentState(now)) {
    case ServerConnection::State::Connecting:
        return "cannot reach " + server + ": no answer by the end of the run";
    case ServerConnection::State::Reconnecting:
        return "lost the connection to " + server;
    case ServerConnection::State::KeyChanged:
        return fmt::format("{} showed the key {}, not the expected {}", server, link.offeredFingerprint(),
                           link.destination().fingerprint.value_or(""));
    default:
        return link.problem();
    }
}

NetworkBot::NetworkBot(std::unique_ptr<SocketClient> link, const BotSetup& setup)
    : m_link(std::move(link)),
      m_skill(setup.skill),
      m_matchesLeft(setup.matches),
      m_program(setup.program && !setup.client.hello.spectate ? std::make_unique<exec::RealtimeBot>(*setup.program)
                                                              : nullptr),
      m_startedAt(io::now()),
      m_report{.name = setup.client.hello.name,
               .askedName = setup.client.hello.name,
               .identity = net::fingerprint(setup.identity.publicKey)} {
    if (setup.onEvent) {
        m_events.emplace(client(), m_report.askedName, m_report.identity, setup.onEvent);
    }
    if (setup.cup) {
        m_cup.emplace();
    }
    if (setup.client.hello.spectate || setup.cup) {
        client().watchStream(std::bind_front(&NetworkBot::watch, this));
    }
    if (setup.client.hello.spectate) {
        m_report.seen.emplace();
    } else {
        m_report.skill = m_program ? "exec" : bots::describe(m_skill).name;
    }
}

void NetworkBot::watch(const protocol::StreamEntry& entry, const replay::FloorTimeline& timeline) {
    if (m_done) {
        return;
    }
    readNotices(); // They came first.
    if (m_events) {
        m_events->onEntry(entry, timeline);
    }
    const auto* results = std::get_if<protocol::Results>(&entry);
    // Whoever comes back is shown the floor again.
    if (results == nullptr || !m_report.seen || m_matchesLeft == 0 ||
        std::exchange(m_report.seen->results, *results) == *results) {
        return;
    }
    Sightings& seen = *m_report.seen;
    ++(results->matchOver ? seen.matches : seen.floors);
    for (const protocol::Results::Row& row : results->rows) {
        seen.finishes += !results->matchOver && row.standing.finishTicks ? 1 : 0;
    }
}

/// Each match gets a fresh mind.
void NetworkBot::followMatch() {
    const Client& client = m_link->client();
    if (client.match() == nullptr || std::exchange(m_brainMatch, client.matchesEntered()) == client.matchesEntered()) {
        return;
    }
    if (!m_program) {
        m_brain = bots::makeBrain(client.match()->mode().name(), m_skill, Random(io::entropy()));
    } else if (m_matchesLeft != 0) {
        m_program->beginMatch(client.match()->mode().name());
    }
}

std::optional<Input> NetworkBot::steer(const View& view, const std::shared_ptr<const KnownMaze>& maze) {
    const Client& client = m_link->client();
    followMatch();
    m_report.tilesKnown = client.match()->atlas().tileCount();
    m_report.raced = m_report.raced || view.stage.racingAt(view.tick);
    m_floorsByMatch.try_emplace(client.match()->id(), Tally{.nextFloor = view.stage.floor});
    if (m_standing) {
        return Input{};
    }
    if (m_program && client.speed() > 1 && m_program->needsTime(view)) {
        return std::nullopt;
    }
    return m_program ? m_program->steer(view) : m_brain->decide(view, maze);
}

void NetworkBot::tellProgram(const protocol::Results& results) {
    if (m_program && results.matchOver && m_brainMatch > 0) {
        std::vector<Standing> standings;
        standings.reserve(results.rows.size());
        for (const protocol::Results::Row& row : results.rows) {
            standings.push_back(row.standing);
        }
        m_program->endMatch(standings);
    }
}

void NetworkBot::count(const protocol::Results& results) {
    const protocol::Results::Row* own = ownRow(results);
    if (m_matchesLeft == 0) {
        return;
    }
    if (own == nullptr) {
        if (results.matchOver && m_link->client().room().spectating && !m_cup) {
            endMatch(results.match);
        }
        return;
    }
    m_report.name = own->racer.name;
    // A run that takes over a player's place is told results that an earlier run earned.
    if (!m_floorsByMatch.contains(results.match)) {
        if (!results.matchOver) {
            m_floorsByMatch[results.match] = {results.floor + 1, own->standing.floorsFinished};
        }
        return;
    }
    // By the floor's number, since a bot that was away has missed the results of some.
    Tally& tally = m_floorsByMatch.at(results.match);
    m_report.floorsRaced += std::max(0, results.floor + 1 - tally.nextFloor);
    m_report.floorsFinished += own->standing.floorsFinished - tally.finished;
    tally = {std::max(tally.nextFloor, results.floor + 1), own->standing.floorsFinished};
    if (results.matchOver) {
        m_floorsByMatch.erase(results.match);
        m_report.place = own->standing.place;
        m_report.points = own->standing.points;
        m_receiptDueBy = io::now() + receiptPatience;
        endMatch(results.match);
        if (m_matchesLeft == 0) {
            m_link->client().setReady(false);
        }
    }
}

void NetworkBot::endMatch(protocol::MatchId match) {
    m_lastMatch = match;
    m_report.savedAs.reset();
    m_report.seedCheck = SeedCheck::Pending;
    if (m_matchesLeft) {
        --*m_matchesLeft;
    }
}

void NetworkBot::followCup(const protocol::Notice& notice) {
    m_cup->onNotice(notice, client());
    if (const std::optional<Result<>>& outcome = m_cup->outcome()) {
        m_matchesLeft = 0;
        if (!*outcome) {
            m_report.problem = outcome->error().message;
        }
    }
}

/// A server that broke its word once has failed the run.
void NetworkBot::followSeedCheck() {
    if (m_report.seedCheck != SeedCheck::Pending) {
        return;
    }
    m_report.seedCheck = m_link->client().seedCheck(m_lastMatch);
    const std::string& server = m_link->client().link().destination().label;
    if (m_report.seedCheck == SeedCheck::WrongHash) {
        m_report.problem = server + " revealed a seed that does not fit the hash that it announced";
    } else if (m_report.seedCheck == SeedCheck::WrongWalls) {
        m_report.problem = server + " revealed a seed that does not give the walls that it showed";
    }
}

/// A server that has gone silent leaves the round trip as it was, so the silence is read instead.
void NetworkBot::notePing() {
    const Client& client = m_link->client();
    const Time now = io::now();
    if (client.status() == ConnectionStatus::Reconnecting && m_heardAt) {
        m_pings.note(now - *m_heardAt, now);
    } else if (client.link().state() == ServerConnection::State::Joined) {
        const net::LinkStats stats = client.link().stats();
        m_heardAt = stats.lastHeard;
        m_pings.note(stats.roundTrip, now);
    }
}

void NetworkBot::readNotices() {
    for (const protocol::Notice& notice : client().takeNotices()) {
        if (m_events) {
            m_events->onNotice(notice);
        }
        if (m_cup) {
            followCup(notice);
        }
        if (const auto* results = std::get_if<protocol::Results>(&notice)) {
            count(*results);
            tellProgram(*results);
        } else if (const auto* receipt = std::get_if<protocol::Receipt>(&notice);
                   receipt != nullptr && receipt->match == m_lastMatch) {
            m_report.savedAs = receipt->stored;
            m_receiptDueBy.reset();
        } else if (std::holds_alternative<protocol::Welcome>(notice) && !std::get<protocol::Welcome>(notice).resumed) {
            m_floorsByMatch.clear(); // A restarted server counts its matches from 1 again.
        }
    }
}

void NetworkBot::update() {
    if (m_done) {
        return;
    }
    Client& client = m_link->client();
    readNotices();
    if (m_events) {
        m_events->update();
    }
    followSeedCheck();
    notePing();
    if (m_program) {
        m_program->listen();
    }
    const bool finished = m_matchesLeft == 0 && m_report.seedCheck != SeedCheck::Pending &&
                          (!m_receiptDueBy || io::now() >= *m_receiptDueBy) && (!m_program || m_program->settled());
    if (finished || client.status() == ConnectionStatus::Failed || client.status() == ConnectionStatus::KeyChanged ||
        (m_program && m_program->fault())) {
        stop();
        return;
    }
    m_link->update([this](const View& view, const auto& maze) { return steer(view, maze); });
    if (m_program && client.match() != nullptr) {
        followMatch();
        m_program->show(client.match()->predicted(), client.match()->maze());
    }
}

void NetworkBot::end(bool crashed) {
    if (std::exchange(m_done, true)) {
        return;
    }
    const Client& client = m_link->client();
    if (std::string problem = whyCutOff(client.link(), io::now()); !problem.empty() && m_matchesLeft != 0 && !crashed) {
        m_report.problem = std::move(problem);
    }
    if (m_program) {
        m_program->hangUp();
        m_report.fault = m_program->fault();
    }
    if (m_report.fault) {
        m_report.problem = fmt::format("{}: {}", m_report.name, m_report.fault->cause);
    }
    if (m_events) {
        m_events->onStop(m_report.problem, crashed);
    }
    if (!crashed) {
        m_link->leave();
    }
    m_report.network = client.network();
    m_report.ping95Ms = m_pings.percentile95Ms();
    m_report.seconds = toSeconds(io::now() - m_startedAt);
}

std::string NetworkBot::whereabouts() const {
    const Client& client = m_link->client();
    if (client.match() != nullptr) {
        return fmt::format("on floor {}", client.match()->predicted().stage.floor);
    }
    const protocol::RoomState& room = client.room();
    if (m_cup && room.room.empty()) {
        return m_cup->entered() ? "while waiting for the cup's next round" : "while waiting for a cup to take sign-ups";
    }
    if (room.matchRunning) {
        return room.spectating ? "while watching a match" : "while waiting for the next floor";
    }
    if (!room.heldBecause.empty()) {
        return fmt::format("in the lobby of \"{}\": {}", room.room, room.heldBecause);
    }
    return room.playersNeeded > 0
               ? fmt::format("in the lobby of \"{}\", which needs {} more to start", room.room, room.playersNeeded)
               : fmt::format("in the lobby of \"{}\"", room.room);
}

void NetworkBot::requireMatchSeen() {
    if (!m_done && m_report.seen && m_report.problem.empty() && client().network().snapshots == 0) {
        const protocol::RoomState& room = client().room();
        m_report.problem = room.matchRunning && room.delayed
                               ? "saw no match: the server shows a floor only once it has ended, and none did"
                               : fmt::format("saw no match: none was running in \"{}\"", room.room);
    }
}

void NetworkBot::cutShort(const std::string& how) {
    if (!m_done && m_matchesLeft != 0 && m_report.problem.empty()) {
        m_report.problem = how + " " + whereabouts();
    }
    stop();
}

} // namespace mazerace::client
