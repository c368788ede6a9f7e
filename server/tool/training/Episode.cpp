#include "server/tool/training/Episode.hpp"

#include "common/base/JsonWriter.hpp"
#include "server/tool/sim/SimReports.hpp"

namespace mazerace::tool {

Episode::Episode(EnvOptions options)
    : m_options(std::move(options)), m_mode(findMode(m_options.match.mode)), m_world(m_mode->create(m_options.match)) {
    for (Seat seat = 0; const SimPlayer& player : m_options.players) {
        m_mode->join(m_world, seat);
        if (player.skill) {
            m_bots.emplace(seat,
                           bots::makeBrain(m_mode->name(), *player.skill, bots::diceFor(m_options.match.seed, seat)));
        } else {
            m_agents.push_back({seat});
            m_agents.back().observer.beginMatch(m_mode->name());
        }
        ++seat;
    }
    m_vision.update(m_world);
    runTick({}); // Of the countdown. It gives the agents their first views.
    skipToControl();
}

void Episode::step(std::span<const bots::BotAnswer> actions) {
    ++m_steps;
    for (m_ticksHeld = 0; m_ticksHeld < m_options.repeat && anyInControl(); ++m_ticksHeld) {
        Inputs inputs;
        for (std::size_t index = 0; Agent & agent : m_agents) {
            const bots::AppliedAnswer applied =
                bots::applyAnswer(*m_mode, actions[index++], m_world.tick, agent.feed.view());
            agent.observer.noteApplied(applied);
            inputs[agent.seat] = applied.answer.input;
        }
        runTick(inputs);
    }
    skipToControl();
}

void Episode::runTick(Inputs inputs) {
    for (auto& [seat, bot] : m_bots) {
        inputs[seat] = bot.decide(m_world, m_vision, seat);
    }
    m_outcome.noteStep(*m_mode, m_world, m_mode->step(m_world, inputs));
    m_vision.update(m_world);
    for (Agent& agent : m_agents) {
        agent.feed.look(m_world, m_vision, agent.seat);
        agent.observer.skip(agent.feed.view(), agent.feed.maze());
    }
}

void Episode::skipToControl() {
    while (!anyInControl() && !allTerminated()) {
        runTick({});
    }
}

bool Episode::anyInControl() const {
    return std::ranges::any_of(m_agents, [](const Agent& agent) { return !bots::hindrance(agent.feed.view()); });
}

bool Episode::allTerminated() const {
    return std::ranges::all_of(m_agents, [&](const Agent& agent) { return terminated(agent); });
}

std::string Episode::report() {
    JsonWriter json;
    json.add("held_ticks", m_ticksHeld);
    json.beginArray("agents");
    for (Agent& agent : m_agents) {
        const int points = m_world.scores.at(agent.seat).points;
        json.beginObject(JsonWriter::item, {{"seat", agent.seat},
                                            {"reward", points - std::exchange(agent.pointsTold, points)},
                                            {"terminated", terminated(agent)},
                                            {"truncated", over() && !terminated(agent)}});
        json.beginObject("observation");
        agent.observer.observe(agent.feed.view(), agent.feed.maze(), json);
        json.endObject();
        json.endObject();
    }
    json.endArray();
    if (over()) {
        m_outcome.noteEnd(*m_mode, m_world);
        json.addRawObject("match", simMatchAsJson(m_outcome, m_options.players));
    } else {
        json.add("match", nullptr);
    }
    return json.finishLine();
}

} // namespace mazerace::tool
