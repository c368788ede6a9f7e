// Reads env's requests, and carries them out on its episode. One that is refused changes nothing.
#pragma once

#include "server/core/match/MatchSeeder.hpp"
#include "server/tool/training/Episode.hpp"

namespace mazerace::tool {

constexpr std::size_t maxRequestBytes = 64 * 1024;

class EnvRequests {
public:
    explicit EnvRequests(EnvOptions options);

    /// A line with its line break, for one without.
    std::string reply(std::string_view line);

private:
    Result<> carryOut(std::string_view line);
    Result<> reset(const nlohmann::json& seed);
    Result<> step(const nlohmann::json& actions);

    EnvOptions m_options;
    server::MatchSeeder m_seeder; ///< Numbers the episodes of m_options' seed, as sim does its matches.
    std::optional<Episode> m_episode;
};

} // namespace mazerace::tool
