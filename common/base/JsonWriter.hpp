// Streams one JSON object through RapidJSON. It is for bots' observations, which are written on every tick, and where
// building a document is too slow. All other JSON is nlohmann::json.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

namespace mazerace {

using JsonValue = std::variant<std::nullptr_t, bool, std::int64_t, double, std::string_view>;

class JsonWriter {
public:
    using Members = std::initializer_list<std::pair<std::string_view, JsonValue>>;

    /// In place of a name, inside an array.
    static constexpr std::string_view item{};

    /// Begins the outermost object.
    JsonWriter();
    ~JsonWriter();

    void add(std::string_view name, const JsonValue& value);
    void add(Members members);
    void addObject(std::string_view name, Members members);
    /// For an object that is JSON text already.
    void addRawObject(std::string_view name, std::string_view text);

    void beginObject(std::string_view name, Members first = {});
    void endObject();
    void beginArray(std::string_view name);
    void endArray();

    /// Ends the outermost object, and gives the text with a line break.
    std::string finishLine();

private:
    struct Stream;
    std::unique_ptr<Stream> m_stream;
};

} // namespace mazerace
