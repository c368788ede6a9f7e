// Links to a server's pages, which any browser opens. The game copies them, and the pages link to each other by them.
#pragma once

#include "common/base/Result.hpp"

#include <cstdint>
#include <string>

namespace mazerace {

/// Fit to be one part of a path, or a parameter's value.
std::string percentEncoded(std::string_view text);

/// For a URL that is shown to others as a link: http or https, with nothing that needs escaping.
Result<std::string> checkedWebUrl(std::string_view url);
/// The same, for the front page. It gives the URL with a slash at its end.
Result<std::string> frontPageUrl(std::string_view url);

/// These two are relative to the front page. A private room's name is its code. The `secret` is an invite's, or empty.
std::string watchLink(std::string_view room, std::string_view secret = "");
std::string matchLink(std::int64_t match, std::string_view code = "", std::string_view secret = "");

/// Adds a parameter to a link, unless its value is empty.
std::string withParameter(std::string link, std::string_view name, std::string_view value);

} // namespace mazerace
