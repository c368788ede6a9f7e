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
    /// A player who gave it in the game.
    struct Sender {
        std::string identity;
        std::string name;
        bool moderator = false;
        std::string room;
        std::string targetIdentity; ///< If the target is the name of someone in that room.
    };

    std::string command;
    std::string target;     ///< An identity, the start of one, a name or an address; or a room or a cup.
    bool byAddress = false; ///< For ban and unban.
    std::string text;       ///< A reason, or what to say.
    bool wait = false;      ///< For drain, like the next.
    std::optional<int> deadlineSeconds;
    std::optional<int> seconds; ///< How long a ban or a mute lasts, or until a cup starts.
    std::optional<int> limit;   ///< Of a history.
    std::string mode;           ///< For a cup, like the next four.
    std::optional<int> floors;
    std::optional<int> heatSize;
    std::optional<int> advance;
    std::optional<int> checkInSeconds;
    std::optional<Sender> sender; ///< Never from the socket, which is the host's.

    const std::string& playerWord() const {
        return sender && !sender->targetIdentity.empty() ? sender->targetIdentity : target;
    }
};

std::string encode(const AdminRequest& request);
Result<AdminRequest> decodeRequest(const std::string& line);

/// One line, even if some text in it is not UTF-8.
std::string toLine(const Json& json);

} // namespace mazerace::server::admin
