#include "server/core/match/Match.hpp"

namespace mazerace::server {
namespace {

MatchOptions withSeed(MatchOptions options, const std::string& seed) {
    options.seed = seed;
    return options;
}

} // namespace

Match::Match(const Mode& mode, MatchOptions options, MatchSeed matchSeed, std::string room)
    : m_mode(&mode),
      m_matchSeed(std::move(matchSeed)),
      m_room(std::move(room)),
      m_world(mode.create(withSeed(std::move(options), m_matchSeed.seed))),
      m_recording(replay::Setup{m_world.options, mode.traits().rulesVersion, m_matchSeed.salt, m_room}) {
    enterFloor();
}

Match::Match(const replay::Save& save, protocol::MatchId id)
    : m_mode(findMode(save.world.options.mode)),
      m_matchSeed{.id = id, .seed = save.world.options.seed, .salt = save.salt, .chosen = save.seedChosen},
      m_world(save.world),
      m_recording(save) {
    enterFloor();
    m_seats.restore(save, *m_mode);
    for (Seat seat = 0; seat < m_seats.size(); ++seat) {
        if (const auto trail = save.trails.find(seat); trail != save.trails.end()) {
            m_vision.retrace(seat, trail->second);
        }
    }
}

replay::Save Match::save() const {
    replay::Save save{{m_world}, m_seats.save(), m_matchSeed.salt, m_matchSeed.chosen};
    m_recording.saveTo(save, m_world);
    // Another thread may be at work on these, so whoever resumes must have their own.
    save.world.nextFloor = nullptr;
    save.world.task = nullptr;
    return save;
}

void Match::enterFloor() {
    PreparedFloor floor = m_jobs.takeFloor(m_world, m_recording.streaming());
    m_vision = std::move(floor.vision);
    m_recording.setScenery(std::move(floor.scenery));
    m_seats.beginFloor(m_world);
    m_vote.clear();
}

Seat Match::addPlayer(protocol::Racer who, std::string identity, bool bot, std::string ownName) {
    const Seat seat = m_seats.add({.who = std::move(who),
                                   .identity = std::move(identity),
                                   .bot = bot,
                                   .cameLate = m_world.stage.floor > 1,
                                   .ownName = std::move(ownName)});
    occupy(seat);
    return seat;
}

void Match::addBot(protocol::Racer who, bots::Skill skill) {
    m_seats.giveBrain(addPlayer(std::move(who), {}, true), skill, *m_mode, m_matchSeed.seed);
}

Seat Match::addBot(protocol::Racer who, std::unique_ptr<bots::Brain> brain) {
    const Seat seat = addPlayer(std::move(who), {}, true);
    m_seats.at(seat).bot = std::make_unique<bots::LocalBot>(std::move(brain));
    return seat;
}

void Match::addGhost(protocol::Racer who, std::shared_ptr<const replay::Ghost> ghost) {
    m_seats.at(addPlayer(std::move(who), {}, true)).ghost = std::move(ghost);
}

void Match::occupy(Seat seat) {
    m_mode->join(m_world, seat);
    m_recording.noteSeating({m_world.tick, seat});
    m_vision.update(m_world);
}

void Match::vacate(Seat seat) {
    m_seats.at(seat).bot.reset();
    m_mode->leave(m_world, seat);
    m_recording.noteSeating({m_world.tick, seat, true});
}

void Match::connect(Seat seat, PeerId peer, std::shared_ptr<InputLine> inputs) {
    Occupant& racer = m_seats.at(seat);
    racer.gone = false;
    racer.entrant.leftAt.reset();
    if (m_world.walkers.find(seat) == nullptr) {
        occupy(seat);
    }
    *inputs = {m_matchSeed.id, m_world.tick + 1};
    racer.inputs = inputs;
    m_snapshots.connect(seat, {peer, std::move(inputs), !racer.entrant.bot}, m_world, m_vision);
    m_vote.repeatNews();
}

void Match::disconnect(Seat seat, Tick silentTicks) {
    m_seats.disconnect(seat, silentTicks, *m_mode, m_world);
    m_snapshots.disconnect(seat);
}

void Match::leave(Seat seat) {
    disconnect(seat);
    m_seats.at(seat).gone = true;
}

void Match::removeBot(Seat seat) {
    m_seats.at(seat).entrant.fixedRating.reset(); // It gave up its seat, and nobody beat it.
    vacate(seat);
}

void Match::callOff(const std::string& identity) {
    m_calledOff = true;
    m_seats.markAsLeaver(identity, m_world);
}

bool Match::sitsOut(Seat seat) const {
    // A latecomer has no rating to lose, and could spend three new lives on a look at every floor.
    const Occupant& each = m_seats.at(seat);
    return each.beganOut || (each.entrant.cameLate && m_unratedBecause.empty() && m_world.scores.at(seat).isOut());
}

/// Without those who sit out.
SeatSet Match::connectedRacers() const {
    SeatSet seats = 0;
    for (Seat seat = 0; seat < m_seats.size(); ++seat) {
        seats |= m_seats.at(seat).inputs && !sitsOut(seat) ? seatBit(seat) : 0;
    }
    return seats;
}

SeatSet Match::voters() const {
    return connectedRacers() & m_seats.where([](const Occupant& each) { return !each.entrant.bot; });
}

void Match::goOn(Seat seat, const protocol::GoOn& request) {
    if (!floorRunning()) {
        m_vote.cast(seat, request, m_world);
    }
}

std::optional<protocol::GoingOn> Match::takeGoingOn() {
    return floorRunning() ? std::nullopt : m_vote.takeNews(voters(), m_world);
}

Events Match::step() {
    dismissBotsIfAsked();
    vacateLeavers();
    hurryIfNobodyIsAwaited();
    timeline(false);

    const Inputs inputs = m_seats.takeInputs(m_world, m_vision);
    const int floor = m_world.stage.floor;
    Events events = m_mode->step(m_world, inputs);
    if (m_world.stage.floor != floor) {
        enterFloor();
    }
    m_vision.update(m_world);

    m_recording.noteStep(inputs, events, m_world);
    m_snapshots.note(events);
    if (happened(events, event::floorEnded) || happened(events, event::matchEnded)) {
        for (SeatFeat& done : m_mode->feats(m_world)) {
            m_seats.at(done.seat).entrant.feats.push_back(std::move(done.feat));
        }
    }
    return events;
}

/// They keep their points.
void Match::dismissBotsIfAsked() {
    if (!m_mode->dismissesBots(m_world, m_seats.where(&Occupant::isPlayer), m_seats.where(&Occupant::gone))) {
        return;
    }
    for (const Seat seat : m_seats.botSeats()) {
        m_botsDismissed = true;
        vacate(seat);
    }
}

void Match::vacateLeavers() {
    if (!m_seats.leaversAreDue(m_world)) {
        return;
    }
    for (Seat seat = 0; seat < m_seats.size(); ++seat) {
        if (m_seats.at(seat).gone && m_world.walkers.find(seat) != nullptr) {
            vacate(seat);
        }
    }
}

void Match::hurryIfNobodyIsAwaited() {
    if (floorRunning() ? !m_seats.onlyGhostsChase(m_world) : !m_vote.isUnanimous(voters(), m_world)) {
        return;
    }
    const Stage before = m_world.stage;
    m_mode->hurry(m_world);
    if (m_world.stage != before) {
        m_recording.noteHurry(m_world.tick);
        m_jobs.cancelFloor(); // It was for a floor that began at another tick.
    }
}

void Match::timeline(bool last) {
    if (!m_recording.streaming()) {
        return;
    }
    if (m_recording.needsOpening(m_world)) {
        m_recording.openFloor(m_world, roster());
    }
    const bool floorEnds = m_world.tick == m_world.stage.endsAt;
    m_recording.writeFrame(m_world, m_vision, floorEnds || last);
    if (floorEnds) {
        m_recording.addResults(m_world, results(false));
    }
    if (last) {
        m_recording.addResults(m_world, results(true));
    }
}

void Match::sendSnapshots(Outbox& outbox, bool lockstep) {
    m_snapshots.send(connectedRacers(), m_world, m_vision, lockstep, outbox);
}

void Match::prefetch() const {
    prefetchObject(*this);
    m_seats.prefetch();
    mazerace::prefetch(m_world);
    m_vision.prefetch();
    m_recording.prefetch();
    m_snapshots.prefetch(m_world.tick + 1);
}

void Match::settleRating(std::string unratedBecause, bool setsBests) {
    m_unratedBecause = std::move(unratedBecause);
    m_setsBests = setsBests;
}

protocol::Roster Match::roster() const {
    protocol::Roster roster{m_matchSeed.id, {}, protocol::seedCommitment(m_matchSeed.salt, m_matchSeed.seed)};
    for (const Occupant& each : m_seats) {
        roster.racers.push_back(each.entrant.who);
    }
    return roster;
}

protocol::Results Match::results(bool ofMatch) const {
    protocol::Results results{m_matchSeed.id, m_world.stage.floor, ofMatch};
    for (const Standing& standing : ofMatch ? m_mode->matchStandings(m_world) : m_mode->floorStandings(m_world)) {
        results.rows.push_back({m_seats.at(standing.seat).entrant.who, standing});
    }
    if (ofMatch) {
        results.options = m_world.options;
        results.rulesVersion = m_mode->traits().rulesVersion;
        results.salt = m_matchSeed.salt;
        results.awards = m_awards.awards();
        results.endedEarly = m_calledOff;
    }
    return results;
}

replay::MatchReport Match::end(replay::Ending ending) {
    timeline(true);
    m_recording.noteEnd(ending);

    replay::MatchReport report{.match = m_matchSeed.id,
                               .room = m_room,
                               .options = m_world.options,
                               .rulesVersion = m_mode->traits().rulesVersion,
                               .floorsPlayed = m_world.stage.floor,
                               .ticks = m_world.tick,
                               .ending = ending,
                               .unratedBecause = m_unratedBecause};
    for (const Standing& standing : m_mode->matchStandings(m_world)) {
        report.entrants.push_back(m_seats.at(standing.seat).entrant);
        report.entrants.back().standing = standing;
        if (m_matchSeed.chosen || !m_setsBests) {
            report.entrants.back().feats.clear();
        }
    }
    return report;
}

} // namespace mazerace::server
