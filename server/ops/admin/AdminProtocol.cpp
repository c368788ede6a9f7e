#include "server/ops/admin/AdminProtocol.hpp"

#include <nlohmann/json.hpp>

namespace mazerace::server::admin {
namespace {

constexpr int requestVersion = 1;

} // namespace

std::string encode(const AdminRequest& request) {
    return toLine({{"version", requestVersion},
                   {"command", request.command},
                   {"target", request.target},
                   {"by_address", request.byAddress},
                   {"text", request.text},
                   {"wait", request.wait},
                   {"deadline", request.deadlineSeconds ? Json(*request.deadlineSeconds) : Json()}});
}

Result<AdminRequest> decodeRequest(const std::string& line) {
    bool nested = false;
    const auto keepFlat = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        nested = nested || depth > 1;
        return !nested;
    };
    try {
        const Json json = Json::parse(line, keepFlat);
        if (nested) {
            return failure("the request is nested; it must be one flat JSON object");
        }
        if (json.value("version", Json(requestVersion)) != requestVersion) {
            return failure("the request is from another version of Mazerace; use the program that the server runs");
        }
        const Json deadline = json.value("deadline", Json());
        if (!deadline.is_null() && (!deadline.is_number_unsigned() || deadline > maxDrainSeconds)) {
            return failure("the deadline must be a whole number of seconds from 0 to " +
                           std::to_string(maxDrainSeconds));
        }
        return AdminRequest{
            json.value("command", ""),       json.value("target", ""),
            json.value("by_address", false), json.value("text", ""),
            json.value("wait", false),       deadline.is_null() ? std::nullopt : std::optional(deadline.get<int>())};
    } catch (const Json::exception&) {
        return failure("the request is not a JSON object with fields of the right types");
    }
}

std::string toLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace mazerace::server::admin
