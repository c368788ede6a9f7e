#include "server/core/Match.hpp"

namespace mazerace::server {
namespace {

constexpr Tick busySnapshotTicks = 3;  // 20 a second while rivals move in sight.
constexpr Tick quietSnapshotTicks = 6; // Else 10: the own racer is predicted, and nothing else moves.

bool worthSending(const View& view, const View* last) {
    if (last == nullptr || view.tick - last->tick >= quietSnapshotTicks || view.maze != last->maze) {
        return true;
    }
    const auto rivals = [](const View& of) {
        return std::span(of.things.begin(), std::ranges::lower_bound(of.things, maxSeats, {}, &Thing::id));
    };
    return !std::ranges::equal(rivals(view), rivals(*last));
}

} // namespace

MatchTicket TicketOffice::issue(const std::string& chosenSeed) {
    MatchTicket ticket{++m_issued, chosenSeed};
    m_random.fill(ticket.salt);
    if (chosenSeed.empty()) {
        std::array<std::uint8_t, 16> secret{};
        m_random.fill(secret);
        ticket.seed = toHex(secret);
    } else if (++m_chosenUses > 1) {
        ticket.seed += "-" + std::to_string(m_chosenUses);
    }
    return ticket;
}

Match::Match(const Mode& mode, MatchOptions options, MatchTicket ticket) : m_mode(&mode), m_ticket(std::move(ticket)) {
    options.seed = m_ticket.seed;
    m_world = mode.create(options);
}

Seat Match::addPlayer(protocol::Racer who) {
    const auto seat = static_cast<Seat>(m_seats.size());
    m_seats.push_back({std::move(who)});
    m_mode->join(m_world, seat);
    m_vision.update(m_world);
    return seat;
}

void Match::addBot(protocol::Racer who, bots::Skill skill) {
    const Seat seat = addPlayer(std::move(who));
    racer(seat).bot = std::make_unique<Bot>(Bot{bots::makeBrain(skill, Random(m_ticket.seed, "bot", 0, seat))});
}

void Match::connect(Seat seat, PeerId peer) {
    protocol::SnapshotWriter snapshots(m_ticket.id, std::string(m_mode->name()));
    if (m_world.tick > m_world.stage.startsAt) {
        for (int maze = 0; maze < std::ssize(m_world.mazes); ++maze) {
            snapshots.recall(m_world.stage.floor, maze, m_vision.revealed(seat, maze).size());
        }
    }
    racer(seat).remote = std::make_unique<Remote>(Remote{peer, {}, std::move(snapshots)});
}

void Match::disconnect(Seat seat) {
    racer(seat).remote.reset();
}

void Match::remove(Seat seat) {
    racer(seat).remote.reset();
    racer(seat).bot.reset();
    m_mode->leave(m_world, seat);
}

std::vector<Seat> Match::botSeats() const {
    std::vector<Seat> seats;
    for (Seat seat = 0; const Racer& each : m_seats) {
        if (each.bot) {
            seats.push_back(seat);
        }
        ++seat;
    }
    return seats;
}

void Match::handleInputs(Seat seat, const protocol::InputBatch& batch) {
    Remote* remote = racer(seat).remote.get();
    if (remote == nullptr || batch.match != m_ticket.id) {
        return;
    }
    remote->inputs.receive(batch, m_world.tick + 1);
    if (batch.viewTick) {
        remote->snapshots.acknowledge(*batch.viewTick);
    }
}

Input Match::think(Seat seat, Bot& bot) const {
    const View view = m_vision.viewOf(m_world, seat);
    const std::shared_ptr<KnownMaze>& maze = bot.atlas.enter(view);
    const std::vector<Tile>& revealed = m_vision.revealed(seat, view.maze);
    for (std::size_t next = maze->tiles().size(); next < revealed.size(); ++next) {
        maze->reveal({revealed[next], m_world.mask(view.maze).shape(revealed[next])});
    }
    return bot.brain->decide(view, maze);
}

Events Match::step() {
    Inputs inputs;
    for (Seat seat = 0; seat < std::ssize(m_seats); ++seat) {
        if (const Racer& each = racer(seat); each.remote) {
            inputs[seat] = each.remote->inputs.take(m_world.tick + 1);
        } else if (each.bot) {
            inputs[seat] = think(seat, *each.bot);
        }
    }
    Events events = m_mode->step(m_world, inputs);
    m_vision.update(m_world);
    m_recorder.update(m_world, events);
    return events;
}

void Match::sendSnapshots(Outbox& outbox) {
    // Each tick serves a third of the seats, so that the work is even.
    for (Seat seat = m_world.tick % busySnapshotTicks; seat < std::ssize(m_seats); seat += busySnapshotTicks) {
        Remote* remote = racer(seat).remote.get();
        if (remote == nullptr) {
            continue;
        }
        View view = m_vision.viewOf(m_world, seat);
        if (worthSending(view, remote->snapshots.lastWritten())) {
            const int maze = view.maze;
            Bytes bytes = remote->snapshots.write(std::move(view), m_vision.revealed(seat, maze), m_world.mask(maze),
                                                  remote->inputs.takeReport());
            outbox.letters.push_back({remote->peer, {net::Delivery::Unreliable, std::move(bytes)}});
        }
    }
}

protocol::Roster Match::roster() const {
    protocol::Roster roster{m_ticket.id, {}, protocol::seedCommitment(m_ticket.salt, m_ticket.seed)};
    for (const Racer& each : m_seats) {
        roster.racers.push_back(each.who);
    }
    return roster;
}

protocol::Results Match::results() const {
    protocol::Results results{m_ticket.id, m_world.stage.floor, m_world.over};
    for (const Standing& standing : m_world.over ? m_mode->matchStandings(m_world) : m_mode->floorStandings(m_world)) {
        results.rows.push_back({m_seats.at(static_cast<std::size_t>(standing.seat)).who, standing});
    }
    if (m_world.over) {
        results.seed = m_ticket.seed;
        results.salt = m_ticket.salt;
    }
    return results;
}

} // namespace mazerace::server
