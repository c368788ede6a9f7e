#include "server/core/rooms/RoomLog.hpp"

#include <fmt/core.h>

namespace mazerace::server {

LogLine::Fields roomLogFields(const std::string& label, const Match* match) {
    LogLine::Fields fields{{"room", label}};
    if (match != nullptr) {
        fields.push_back({"match", match->id()});
    }
    return fields;
}

LogLine roomLogLine(const std::string& label, const Match* match, const char* event, std::string_view text,
                    const LogLine::Fields& fields) {
    LogLine line = LogLine::info(event, fmt::format("[{}] {}", label, text), roomLogFields(label, match));
    line.fields.insert(line.fields.end(), fields.begin(), fields.end());
    return line;
}

} // namespace mazerace::server
