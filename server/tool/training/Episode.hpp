// One match of env, which moves on only when its agents act. docs/bots/training.md is the contract.
#pragma once

#include "common/bots/LocalBot.hpp"
#include "common/bots/ObservationWriter.hpp"
#include "server/tool/sim/SimMatch.hpp"
#include "server/tool/sim/SimPlayers.hpp"

namespace mazerace::tool {

struct EnvOptions {
    MatchOptions match;
    std::vector<SimPlayer> players; ///< By seat. Those with no skill are the agents.
    int repeat = 1;
    std::optional<int> maxSteps;
};

class Episode {
public:
    /// Runs to the first tick that an agent controls.
    explicit Episode(EnvOptions options);

    std::size_t agentCount() const { return m_agents.size(); }
    bool over() const { return allTerminated() || m_steps == m_options.maxSteps; }

    /// Holds an action for each agent, and then runs on to the next tick that one of them controls. Not once over().
    void step(std::span<const bots::BotAnswer> actions);

    /// The line that tells what has happened since the last, with its line break.
    std::string report();

private:
    struct Agent {
        Seat seat = 0;
        bots::LocalViewSource feed;
        bots::ObservationWriter observer;
        int pointsTold = 0;
    };

    void runTick(Inputs inputs);
    void skipToControl();
    bool anyInControl() const;
    bool terminated(const Agent& agent) const { return m_world.over || m_world.scores.at(agent.seat).isOut(); }
    bool allTerminated() const;

    EnvOptions m_options;
    const Mode* m_mode;
    World m_world;
    Visibility m_vision;
    std::vector<Agent> m_agents;
    std::map<Seat, bots::LocalBot> m_bots;
    SimMatch m_outcome;
    int m_steps = 0;
    int m_ticksHeld = 0; ///< By the last step.
};

} // namespace mazerace::tool
