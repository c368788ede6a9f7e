// One line of the server's log: a sentence for people, and an event with fields for scripts. Scripts rely on the names,
// so one that docs/hosts/logs.md lists never changes.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace mazerace::server {

struct LogLine {
    enum class Level { Info, Warning, Error };

    struct Field {
        const char* name;
        std::variant<std::int64_t, std::string> value; ///< Empty text leaves the field out.
    };
    using Fields = std::vector<Field>;

    static LogLine info(const char* event, std::string text, Fields fields = {}) {
        return {Level::Info, event, std::move(text), std::move(fields)};
    }
    static LogLine warning(const char* event, std::string text, Fields fields = {}) {
        return {Level::Warning, event, std::move(text), std::move(fields)};
    }
    static LogLine error(const char* event, std::string text, Fields fields = {}) {
        return {Level::Error, event, std::move(text), std::move(fields)};
    }

    Level level;
    const char* event;
    std::string text;
    Fields fields;

private:
    LogLine(Level severity, const char* name, std::string sentence, Fields facts)
        : level(severity), event(name), text(std::move(sentence)), fields(std::move(facts)) {}
};

} // namespace mazerace::server
