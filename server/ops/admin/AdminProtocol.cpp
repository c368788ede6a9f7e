#include "server/ops/admin/AdminProtocol.hpp"

#include "common/protocol/Limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace mazerace::server::admin {
namespace {

constexpr int requestVersion = 1;

struct NumberField {
    const char* name;
    std::optional<int> AdminRequest::* value;
    int most = protocol::maxCommandSeconds;
    const char* unit = "";
};

constexpr std::array numberFields{
    NumberField{"deadline", &AdminRequest::deadlineSeconds, maxDrainSeconds, " of seconds"},
    NumberField{"seconds", &AdminRequest::seconds},
    NumberField{"limit", &AdminRequest::limit},
    NumberField{"floors", &AdminRequest::floors},
    NumberField{"heat_size", &AdminRequest::heatSize},
    NumberField{"advance", &AdminRequest::advance},
    NumberField{"check_in", &AdminRequest::checkInSeconds}};

} // namespace

std::string encode(const AdminRequest& request) {
    Json json{{"version", requestVersion}, {"command", request.command},
              {"target", request.target},  {"by_address", request.byAddress},
              {"text", request.text},      {"wait", request.wait},
              {"mode", request.mode}};
    for (const NumberField& field : numberFields) {
        const std::optional<int>& number = request.*field.value;
        json[field.name] = number ? Json(*number) : Json();
    }
    return toLine(json);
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
        AdminRequest request{.command = json.value("command", ""),
                             .target = json.value("target", ""),
                             .byAddress = json.value("by_address", false),
                             .text = json.value("text", ""),
                             .wait = json.value("wait", false),
                             .mode = json.value("mode", "")};
        for (const auto& [name, value, most, unit] : numberFields) {
            const Json number = json.value(name, Json());
            if (!number.is_null() && (!number.is_number_unsigned() || number > most)) {
                return failure(fmt::format("the {} must be a whole number{} from 0 to {}", name, unit, most));
            }
            request.*value = number.is_null() ? std::nullopt : std::optional(number.get<int>());
        }
        return request;
    } catch (const Json::exception&) {
        return failure("the request is not a JSON object with fields of the right types");
    }
}

std::string toLine(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace mazerace::server::admin
