// The query of a URL, read and written.
#pragma once

#include "server/ops/web/Router.hpp"

#include <limits>
#include <span>

namespace mazerace::server::web {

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

/// Fit to be a parameter's value.
std::string percentEncoded(std::string_view text);

} // namespace mazerace::server::web
