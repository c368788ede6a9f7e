// Reads env's requests, and carries them out on its episode. One that is refused changes nothing.
#pragma once

#include "server/core/TicketOffice.hpp"
#include "server/tool/Episode.hpp"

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
    server::TicketOffice m_tickets; ///< Numbers the episodes of m_options' seed, as sim does its matches.
    std::optional<Episode> m_episode;
};

} // namespace mazerace::tool
