// One match of env, which moves on only when its agents act. docs/training.md is the contract.
#pragma once

#include "common/bots/Driver.hpp"
#include "common/bots/Observer.hpp"
#include "server/tool/SimMatch.hpp"
#include "server/tool/SimPlayers.hpp"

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
    void step(std::span<const bots::Answer> actions);

    /// The line that tells what has happened since the last, with its line break.
    std::string report();

private:
    struct Agent {
        Seat seat = 0;
        bots::ViewFeed feed;
        bots::Observer observer;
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
    Vision m_vision;
    std::vector<Agent> m_agents;
    std::map<Seat, bots::Driver> m_bots;
    SimMatch m_outcome;
    int m_steps = 0;
    int m_ticksHeld = 0; ///< By the last step.
};

} // namespace mazerace::tool
