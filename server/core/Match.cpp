#include "server/core/Match.hpp"

namespace mazerace::server {
namespace {

MatchOptions withSeed(MatchOptions options, const std::string& seed) {
    options.seed = seed;
    return options;
}

} // namespace

Match::Match(const Mode& mode, MatchOptions options, MatchTicket ticket, std::string room)
    : m_mode(&mode),
      m_ticket(std::move(ticket)),
      m_room(std::move(room)),
      m_world(mode.create(withSeed(std::move(options), m_ticket.seed))),
      m_replay({m_world.options, mode.traits().rulesVersion, m_ticket.salt, m_room}) {
    enterFloor(stage(m_world, m_ticket.id, m_filming));
}

Match::Staging Match::stage(const World& floor, protocol::MatchId match, bool filming) {
    Staging staging{.scenery = filming ? replay::sceneryOf(floor, match) : std::vector<replay::Shot>{}};
    staging.vision.update(floor);
    return staging;
}

void Match::enterFloor(Staging staging) {
    m_vision = std::move(staging.vision);
    m_scenery = std::move(staging.scenery);
    m_nextStaging.reset();
    for (Seat seat = 0; seat < std::ssize(m_seats); ++seat) {
        racer(seat).beganOut = m_world.scores.at(seat).isOut();
        racer(seat).askedToGoOn = false;
    }
}

Seat Match::addPlayer(protocol::Racer who, std::string identity, bool bot, std::string ownName) {
    const auto seat = static_cast<Seat>(m_seats.size());
    m_seats.push_back({{.who = std::move(who),
                        .identity = std::move(identity),
                        .bot = bot,
                        .cameLate = m_world.stage.floor > 1,
                        .ownName = std::move(ownName)}});
    occupy(seat);
    return seat;
}

void Match::occupy(Seat seat) {
    m_mode->join(m_world, seat);
    m_replay.noteSeating({m_world.tick, seat});
    m_vision.update(m_world);
}

void Match::addBot(protocol::Racer who, bots::Skill skill) {
    giveBrain(addPlayer(std::move(who), {}, true), skill);
}

void Match::giveBrain(Seat seat, bots::Skill skill) {
    Racer& bot = racer(seat);
    bot.bot =
        std::make_unique<bots::Driver>(bots::makeBrain(m_mode->name(), skill, bots::diceFor(m_ticket.seed, seat)));
    bot.skill = skill;
    bot.entrant.fixedRating = bots::describe(skill).rating;
}

Seat Match::addBot(protocol::Racer who, std::unique_ptr<bots::Brain> brain) {
    const Seat seat = addPlayer(std::move(who), {}, true);
    racer(seat).bot = std::make_unique<bots::Driver>(std::move(brain));
    return seat;
}

void Match::addGhost(protocol::Racer who, std::shared_ptr<const replay::Ghost> ghost) {
    racer(addPlayer(std::move(who), {}, true)).ghost = std::move(ghost);
}

void Match::connect(Seat seat, PeerId peer, std::shared_ptr<InputLine> inputs) {
    racer(seat).gone = false;
    racer(seat).entrant.leftAt.reset();
    m_toldGoingOn = {};
    if (m_world.walkers.find(seat) == nullptr) {
        occupy(seat);
    }
    *inputs = {m_ticket.id, m_world.tick + 1};
    protocol::SnapshotWriter snapshots(m_ticket.id, std::string(m_mode->name()));
    if (m_world.tick > m_world.stage.startsAt) {
        for (int maze = 0; maze < std::ssize(m_world.mazes); ++maze) {
            snapshots.recall(m_world.stage.floor, maze, m_vision.revealed(seat, maze).size());
        }
    }
    racer(seat).remote = std::make_unique<Remote>(Remote{peer, std::move(inputs), std::move(snapshots)});
}

void Match::disconnect(Seat seat, Tick silentTicks) {
    if (std::exchange(racer(seat).remote, nullptr) && hasRacingLeft(seat)) {
        const Tick wentAt = m_world.tick - silentTicks;
        racer(seat).entrant.leftAt = wentAt > countdownTicks ? wentAt : 0;
    }
}

void Match::leave(Seat seat) {
    disconnect(seat);
    racer(seat).gone = true;
}

bool Match::sitsOut(Seat seat) const {
    // A latecomer has no rating to lose, and could spend three new lives on a look at every floor.
    const Racer& each = m_seats.at(static_cast<std::size_t>(seat));
    return each.beganOut || (each.entrant.cameLate && m_unratedBecause.empty() && m_world.scores.at(seat).isOut());
}

void Match::removeBot(Seat seat) {
    racer(seat).entrant.fixedRating.reset(); // It gave up its seat, and nobody beat it.
    vacate(seat);
}

bool Match::hasRacingLeft(Seat seat) const {
    const Score& score = m_world.scores.at(seat);
    if (floorRunning()) {
        return !score.isOut() && !(score.finishedAt && m_world.stage.isLastFloor());
    }
    return !score.isOut() && m_mode->goesOn(m_world);
}

bool Match::decided() const {
    bool anyStayed = false;
    for (Seat seat = 0; const Racer& each : m_seats) {
        if (each.isPlayer() && !each.gone && hasRacingLeft(seat)) {
            return false;
        }
        anyStayed = anyStayed || (each.isPlayer() && (!each.gone || !each.entrant.leftAt));
        ++seat;
    }
    return anyStayed;
}

void Match::vacateLeavers() {
    if (std::ranges::none_of(m_seats, &Racer::gone)) {
        return;
    }
    const Stage& stage = m_world.stage;
    const bool othersRace = std::ranges::any_of(m_world.scores, [&](const auto& row) {
        return !racer(row.id).gone && !row.component.isDone() && !row.component.away;
    });
    const bool keepBodies = floorRunning() ? m_world.tick > stage.startsAt && othersRace
                                           : m_world.tick + 1 < stage.intermissionEnd(m_world.tuning.intermissionTicks);
    for (Seat seat = 0; !keepBodies && seat < std::ssize(m_seats); ++seat) {
        if (racer(seat).gone && m_world.walkers.find(seat) != nullptr) {
            vacate(seat);
        }
    }
}

/// They keep their points.
void Match::dismissBotsIfAsked() {
    SeatSet players = 0;
    SeatSet gone = 0;
    for (Seat seat = 0; seat < std::ssize(m_seats); ++seat) {
        players |= racer(seat).isPlayer() ? seatBit(seat) : 0;
        gone |= racer(seat).gone ? seatBit(seat) : 0;
    }
    for (const Seat seat : m_mode->dismissesBots(m_world, players, gone) ? botSeats() : std::vector<Seat>{}) {
        m_botsDismissed = true;
        vacate(seat);
    }
}

void Match::vacate(Seat seat) {
    racer(seat).bot.reset();
    m_mode->leave(m_world, seat);
    m_replay.noteSeating({m_world.tick, seat, true});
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

bool Match::prepareStep(const Offload& offload) {
    std::shared_ptr<DeferredTask<World>>& next = m_world.nextFloor;
    // A caller with no offload cannot wait: a job reports only between two ticks.
    if (!offload && next && m_nextStaging && !m_nextStaging->done()) {
        m_nextStaging.reset();
        next = next->fresh();
    }
    if (next && !m_nextStaging) {
        m_nextStaging.emplace(
            offload, [next, match = id(), filming = m_filming] { return stage(next->result(), match, filming); });
    }
    prepareTask(offload);
    return !next || next->dueAt() > m_world.tick + 1 || m_nextStaging->done();
}

/// A task is short, and a match must not wait behind another room's floor. So one that is late is done again, in the
/// step, on a copy that no other thread has.
void Match::prepareTask(const Offload& offload) {
    const std::shared_ptr<DeferredTask<std::any>> task = m_world.task;
    if (!task) {
        return;
    }
    if (std::exchange(m_task, task) != task) {
        m_taskJob.emplace(offload, [task] { return task->result().has_value(); });
    }
    if (task->dueAt() <= m_world.tick + 1 && !m_taskJob->done()) {
        m_taskJob.reset();
        m_world.task = task->fresh();
        m_task = nullptr;
    }
}

bool Match::waitForInputs(int speed) {
    if (!m_world.stage.racingAt(m_world.tick + 1)) {
        return false;
    }
    bool waiting = false;
    for (Seat seat = 0; seat < std::ssize(m_seats); ++seat) {
        // A finisher too, who may be steering a wisp.
        if (const auto& remote = racer(seat).remote; remote && !m_world.scores.at(seat).isOut()) {
            waiting = remote->inputs->waitForNext(speed) || waiting;
        }
    }
    return waiting;
}

void Match::goOn(Seat seat, const protocol::GoOn& request) {
    if (request == protocol::GoOn{id(), m_world.stage.floor} && !floorRunning()) {
        racer(seat).askedToGoOn = true;
    }
}

protocol::GoingOn Match::goingOn() const {
    protocol::GoingOn going{id(), m_world.stage.floor};
    for (Seat seat = 0; const Racer& each : m_seats) {
        // An idle player is not waited for, but may still ask.
        if (each.remote && !each.entrant.bot && !sitsOut(seat) && (each.askedToGoOn || !m_world.scores.at(seat).away)) {
            ++going.people;
            if (each.askedToGoOn) {
                going.ready.push_back(seat);
            }
        }
        ++seat;
    }
    return going;
}

std::optional<protocol::GoingOn> Match::takeGoingOn() {
    if (floorRunning() || m_toldGoingOn == goingOn()) {
        return std::nullopt;
    }
    m_toldGoingOn = goingOn();
    return m_toldGoingOn;
}

bool Match::onlyGhostsChase() const {
    bool finish = false;
    bool ghosts = false;
    for (const auto& [seat, score] : m_world.scores) {
        const Racer& each = m_seats.at(static_cast<std::size_t>(seat));
        const bool racing = !score.isDone() && !score.away && !each.gone;
        if (racing && !each.ghost) {
            return false;
        }
        finish = finish || score.finishedAt;
        ghosts = ghosts || racing;
    }
    return finish && ghosts;
}

void Match::hurryIfNobodyIsAwaited() {
    const auto allReady = [](const protocol::GoingOn& going) {
        return going.people > 0 && std::ssize(going.ready) == going.people;
    };
    if (floorRunning() ? !onlyGhostsChase() : !allReady(goingOn())) {
        return;
    }
    const Stage before = m_world.stage;
    m_mode->hurry(m_world);
    if (m_world.stage != before) {
        m_replay.noteHurry(m_world.tick);
        m_nextStaging.reset(); // It was for a floor that began at another tick.
    }
}

Events Match::step() {
    dismissBotsIfAsked();
    vacateLeavers();
    hurryIfNobodyIsAwaited();
    film(false);
    Inputs inputs;
    for (Seat seat = 0; seat < std::ssize(m_seats); ++seat) {
        if (const Racer& each = racer(seat); each.remote) {
            inputs[seat] = each.remote->inputs->take();
        } else if (each.bot) {
            inputs[seat] = each.bot->decide(m_world, m_vision, seat);
        } else if (each.ghost) {
            inputs[seat] = each.ghost->inputAt(m_world.stage, m_world.tick + 1);
        }
    }
    const int floor = m_world.stage.floor;
    Events events = m_mode->step(m_world, inputs);
    if (m_world.stage.floor != floor) {
        enterFloor(m_nextStaging ? m_nextStaging->take() : stage(m_world, id(), m_filming));
    }
    m_vision.update(m_world);
    if (m_filming) {
        m_filmer.note(events);
        m_trails.update(m_world, events);
        m_replay.noteStep(inputs, m_world);
    }
    if (!events.empty() && std::ranges::any_of(m_seats, [](const Racer& each) { return each.remote != nullptr; })) {
        m_unsent.insert(m_unsent.end(), events.begin(), events.end());
    }
    if (happened(events, event::floorEnded) || happened(events, event::matchEnded)) {
        for (SeatFeat& done : m_mode->feats(m_world)) {
            racer(done.seat).entrant.feats.push_back(std::move(done.feat));
        }
    }
    return events;
}

void Match::film(bool last) {
    if (!m_filming) {
        return;
    }
    using Kind = replay::Shot::Kind;
    const std::size_t before = m_shots.size();
    const bool floorEnds = m_world.tick == m_world.stage.endsAt;
    if (m_filmer.needsOpening(m_world)) {
        m_filmer.open(m_world, std::exchange(m_scenery, {}), roster(), m_shots);
    }
    m_filmer.shoot(m_world, m_vision, floorEnds || last, m_shots);
    if (floorEnds) {
        m_shots.push_back({Kind::FloorResults, m_world.tick, protocol::encodeTake(results(false))});
    }
    if (last) {
        m_shots.push_back({Kind::MatchResults, m_world.tick, protocol::encodeTake(results(true))});
    }
    for (const replay::Shot& shot : std::span(m_shots).subspan(before)) {
        m_replay.noteShot(shot, m_world);
    }
}

void Match::prefetch() const {
    prefetchObject(*this);
    prefetchItems(m_seats);
    mazerace::prefetch(m_world);
    m_vision.prefetch();
    m_trails.prefetch();

    for (const Racer& each : m_seats) {
        if (each.remote) {
            prefetchObject(*each.remote);
        }
    }
    for (const Racer& each : m_seats) {
        if (each.remote) {
            each.remote->inputs->queue.prefetch(m_world.tick + 1);
            each.remote->snapshots.prefetch();
        }
    }
}

} // namespace mazerace::server
