// A caller connects to admin.sock in the data folder and sends a line of JSON. It gets a line back: an object with
// the answer, or with "error". After a drain that waits, a second line says that the server has stopped, or has
// "error" if the drain was cancelled or something was lost.
#pragma once

#include "common/base/Result.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace mazerace::server::admin {

using Json = nlohmann::ordered_json;

constexpr auto socketFileName = "admin.sock";
constexpr std::size_t maxRequestBytes = 8192;
constexpr int usualDrainSeconds = 30 * 60;
constexpr int maxDrainSeconds = 24 * 60 * 60;

/// A command of its own, since a server that did not know it as a field would start to drain.
constexpr auto cancelDrainCommand = "cancel-drain";

struct AdminRequest {
    std::string command;
    std::string target;     ///< An identity, the start of one, a name or an address.
    bool byAddress = false; ///< For ban and unban.
    std::string text;       ///< A reason, or what to say.
    bool wait = false;      ///< For drain, like the next.
    std::optional<int> deadlineSeconds;
};

std::string encode(const AdminRequest& request);
Result<AdminRequest> decodeRequest(const std::string& line);

/// One line, even if some text in it is not UTF-8.
std::string toLine(const Json& json);

} // namespace mazerace::server::admin
