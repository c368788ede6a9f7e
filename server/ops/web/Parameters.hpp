// Reads the query of a URL.
#pragma once

#include "common/protocol/Limits.hpp"
#include "server/ops/web/Router.hpp"

#include <limits>
#include <span>

namespace mazerace::server::web {

constexpr std::size_t maxRoomCharacters = 2 * protocol::maxNameCharacters; ///< The server may add a number to a name.

/// Each reader gives nothing for a parameter that is missing or bad. Look at fault() before using what was read.
class Parameters {
public:
    explicit Parameters(const HttpRequest& request) : m_given(&request.parameters) {}

    std::optional<std::string> raw(const std::string& name);
    /// Clean, and not blank.
    std::optional<std::string> text(const std::string& name, std::size_t maxCharacters);
    std::optional<std::string> choice(const std::string& name, const std::vector<std::string>& choices);
    std::optional<std::int64_t> number(const std::string& name, std::int64_t least,
                                       std::int64_t most = std::numeric_limits<std::int64_t>::max());

    void allowOnly(std::span<const std::string> known);
    void require(bool good, const std::string& cause);

    /// A 400 for the first thing that was wrong.
    const std::optional<HttpResponse>& fault() const { return m_fault; }

private:
    const std::multimap<std::string, std::string>* m_given;
    std::optional<HttpResponse> m_fault;
};

} // namespace mazerace::server::web
