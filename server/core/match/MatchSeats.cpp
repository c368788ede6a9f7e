#include "server/core/match/MatchSeats.hpp"

namespace mazerace::server {
namespace {

bool hasRacingLeft(Seat seat, const Mode& mode, const World& world) {
    const Score& score = world.scores.at(seat);
    if (isFloorRunning(world)) {
        return !score.isOut() && !(score.finishedAt && world.stage.isLastFloor());
    }
    return !score.isOut() && mode.goesOn(world);
}

} // namespace

Seat MatchSeats::add(replay::ReportedPlayer entrant) {
    m_occupants.push_back({std::move(entrant)});
    return size() - 1;
}

void MatchSeats::giveBrain(Seat seat, bots::Skill skill, const Mode& mode, const std::string& seed) {
    Occupant& bot = at(seat);
    bot.bot = std::make_unique<bots::LocalBot>(bots::makeBrain(mode.name(), skill, bots::diceFor(seed, seat)));
    bot.skill = skill;
    bot.entrant.fixedRating = bots::describe(skill).rating;
}

std::vector<replay::Save::Seat> MatchSeats::save() const {
    std::vector<replay::Save::Seat> seats;
    seats.reserve(m_occupants.size());
    for (const Occupant& each : m_occupants) {
        seats.push_back({each.entrant.who, each.skill ? std::string(bots::describe(*each.skill).name) : ""});
    }
    return seats;
}

void MatchSeats::restore(const replay::Save& save, const Mode& mode) {
    for (const auto& [who, skillName] : save.seats) {
        const Seat seat = add({.who = who, .bot = !skillName.empty()});
        if (skillName.empty()) {
            m_vacantSeat = seat;
        } else {
            const auto* known = std::ranges::find(bots::skillNames, skillName, &bots::SkillName::name);
            const bots::Skill skill = known != bots::skillNames.end() ? known->skill : bots::Skill::Normal;
            giveBrain(seat, skill, mode, save.world.options.seed);
        }
    }
}

std::optional<Seat> MatchSeats::reseatPlayer(std::string identity) {
    if (m_vacantSeat) {
        at(*m_vacantSeat).entrant.identity = std::move(identity);
    }
    return std::exchange(m_vacantSeat, std::nullopt);
}

void MatchSeats::disconnect(Seat seat, Tick silentTicks, const Mode& mode, const World& world) {
    if (std::exchange(at(seat).inputs, nullptr) && hasRacingLeft(seat, mode, world)) {
        const Tick wentAt = world.tick - silentTicks;
        at(seat).entrant.leftAt = wentAt > countdownTicks ? wentAt : 0;
    }
}

void MatchSeats::markAsLeaver(const std::string& identity, const World& world) {
    for (Occupant& each : m_occupants) {
        if (each.entrant.identity == identity) {
            each.entrant.leftAt = world.tick > countdownTicks ? world.tick : 0;
        }
    }
}

void MatchSeats::beginFloor(const World& world) {
    for (Seat seat = 0; seat < size(); ++seat) {
        at(seat).beganOut = world.scores.at(seat).isOut();
    }
}

Inputs MatchSeats::takeInputs(const World& world, const Visibility& vision) {
    Inputs inputs;
    for (Seat seat = 0; seat < size(); ++seat) {
        if (const Occupant& each = at(seat); each.inputs) {
            inputs[seat] = each.inputs->take();
        } else if (each.bot) {
            inputs[seat] = each.bot->decide(world, vision, seat);
        } else if (each.ghost) {
            inputs[seat] = each.ghost->inputAt(world.stage, world.tick + 1);
        }
    }
    return inputs;
}

bool MatchSeats::waitForInputs(const World& world, int speed) {
    if (!world.stage.racingAt(world.tick + 1)) {
        return false;
    }
    bool waiting = false;
    for (Seat seat = 0; seat < size(); ++seat) {
        // A finisher too, who may be steering a wisp.
        if (const auto& inputs = at(seat).inputs; inputs && !world.scores.at(seat).isOut()) {
            waiting = inputs->waitForNext(speed) || waiting;
        }
    }
    return waiting;
}

bool MatchSeats::decided(const Mode& mode, const World& world) const {
    bool anyStayed = false;
    for (Seat seat = 0; const Occupant& each : m_occupants) {
        if (each.isPlayer() && !each.gone && hasRacingLeft(seat, mode, world)) {
            return false;
        }
        anyStayed = anyStayed || (each.isPlayer() && (!each.gone || !each.entrant.leftAt));
        ++seat;
    }
    return anyStayed;
}

bool MatchSeats::onlyGhostsChase(const World& world) const {
    bool finish = false;
    bool ghosts = false;
    for (const auto& [seat, score] : world.scores) {
        const Occupant& each = at(seat);
        const bool racing = !score.isDone() && !score.away && !each.gone;
        if (racing && !each.ghost) {
            return false;
        }
        finish = finish || score.finishedAt;
        ghosts = ghosts || racing;
    }
    return finish && ghosts;
}

bool MatchSeats::leaversAreDue(const World& world) const {
    if (std::ranges::none_of(m_occupants, &Occupant::gone)) {
        return false;
    }
    if (!isFloorRunning(world)) {
        return world.tick + 1 >= world.stage.intermissionEnd(world.tuning.intermissionTicks);
    }
    const bool othersRace = std::ranges::any_of(world.scores, [&](const auto& row) {
        return !at(row.id).gone && !row.component.isDone() && !row.component.away;
    });
    return world.tick <= world.stage.startsAt || !othersRace;
}

std::vector<Seat> MatchSeats::botSeats() const {
    std::vector<Seat> seats;
    for (Seat seat = 0; const Occupant& each : m_occupants) {
        if (each.bot) {
            seats.push_back(seat);
        }
        ++seat;
    }
    return seats;
}

std::vector<protocol::Racer> MatchSeats::bots() const {
    std::vector<protocol::Racer> bots;
    for (const Occupant& each : m_occupants) {
        if (each.bot || each.ghost) {
            bots.push_back(each.entrant.who);
        }
    }
    return bots;
}

} // namespace mazerace::server
