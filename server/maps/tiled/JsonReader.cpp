#include "server/maps/tiled/DocumentTree.hpp"
#include "server/maps/tiled/Limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <utility>

namespace mazerace::maps::tiled {
namespace {

constexpr std::size_t longestKey = 32; ///< A list repeats its key for each of its objects.

/// The TMX name of an object in a list with this key.
std::string_view singularOf(std::string_view key) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> singulars{{{"tilesets", "tileset"},
                                                                                      {"tiles", "tile"},
                                                                                      {"objects", "object"},
                                                                                      {"chunks", "chunk"},
                                                                                      {"properties", "property"}}};
    const auto* const found = std::ranges::find(singulars, key, [](const auto& names) { return names.first; });
    return found != singulars.end() ? found->second : key;
}

/// The TMX name of a layer, or of a file's root. Old versions of Tiled wrote no type for the root.
std::string nameByType(const Element& element) {
    const std::string_view type = element.text("type").substr(0, longestKey);
    if (type.empty() && (element.field("orientation") || element.field("tilewidth"))) {
        return element.field("orientation") ? "map" : "tileset";
    }
    return std::string(type == "tilelayer" ? "layer" : type);
}

/// The parser keeps several copies of all that it has read since a text or a number began. In an error it
/// spells each line break or tab with eight bytes.
Result<> requireShortValues(std::string_view text) {
    bool quoted = false;
    bool escaped = false;
    std::size_t length = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool quote = text[at] == '"' && !escaped;
        const bool numberEnds = !quoted && at > 0 && text[at] == ',' && text[at - 1] >= '0' && text[at - 1] <= '9';
        escaped = text[at] == '\\' && !escaped;
        quoted = quoted != quote;
        length += text[at] == '\n' || text[at] == '\t' ? 8U : 1U;
        length = quote || numberEnds ? 0 : length;
        if (length > maxJsonTextBytes) {
            return failure(fmt::format("line {}: it has too long a value, or too many blanks", lineAt(text, at)));
        }
    }
    return {};
}

/// Builds the tree as the parser goes, so that limits hold before anything large exists, and a tile costs a few bytes.
class JsonConverter final : public nlohmann::json::json_sax_t {
public:
    explicit JsonConverter(std::string_view text) : m_text(text), m_document(text.size()) {}

    Result<Document> run() {
        if (!nlohmann::json::sax_parse(m_text, this)) {
            return failure(m_error);
        }
        return std::move(m_document);
    }

    bool null() override { return !m_open.back().isList || scalar("null"); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& text) override { return scalar(text); }
    bool string(string_t& value) override { return scalar(value); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool key(string_t& name) override {
        m_open.back().key = name.substr(0, longestKey);
        return true;
    }

    bool start_array(std::size_t /*size*/) override { return open({true, m_open.back().key}); }

    bool end_array() override {
        if (const Frame list = close(); !list.points.empty()) {
            m_document.addField(list.key, list.points);
        }
        return true;
    }

    bool start_object(std::size_t /*size*/) override {
        const Frame outermost{true};
        const Frame& parent = m_open.empty() ? outermost : m_open.back();
        if (parent.isList) {
            m_document.open(singularOf(parent.key));
        } else if (parent.keyedListOf == "tiles") {
            m_document.open("tile");
            m_document.addField("id", parent.key);
        } else if (parent.key == "properties" || parent.key == "tiles") {
            return open({.keyedListOf = parent.key});
        } else {
            m_document.open(parent.key);
        }
        return open({});
    }

    bool end_object() override {
        if (!close().keyedListOf.empty()) {
            return true;
        }
        const Element element = m_document.close();
        if (m_open.empty() || element.name() == "layers") {
            m_document.renameClosed(nameByType(element));
        } else if (element.name() == "polygon" || element.name() == "polyline") {
            m_open.back().points +=
                fmt::format("{},{} ", element.text("x").substr(0, longestKey), element.text("y").substr(0, longestKey));
            m_document.removeClosed();
        }
        return true;
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        m_error = fmt::format("line {}: the JSON is broken or cut short", lineAt(m_text, offset));
        return false;
    }

private:
    struct Frame {
        bool isList = false;
        std::string key;         ///< Of an object, that of the value to come. Of a list, its own.
        std::string keyedListOf; ///< Before Tiled 1.2, properties were keyed by name and tiles by id.
        std::string points;      ///< Of a polygon's list.
    };

    bool count() {
        if (std::max(++m_values, m_document.items()) > maxItems) {
            m_error = fmt::format("it has more than {} values besides its tiles", maxItems);
        }
        return m_error.empty();
    }

    bool open(Frame frame) {
        if (std::ssize(m_open) >= maxNesting) {
            m_error = fmt::format("it is nested more than {} deep", maxNesting);
        }
        m_open.push_back(std::move(frame));
        return count();
    }

    Frame close() {
        Frame frame = std::move(m_open.back());
        m_open.pop_back();
        return frame;
    }

    bool scalar(std::string_view value) {
        const Frame& frame = m_open.back();
        if (frame.isList) {
            m_document.extendField(frame.key, value);
            m_document.extendField(frame.key, ",");
            return true;
        }
        if (frame.keyedListOf == "properties") {
            m_document.open("property");
            m_document.addField("name", frame.key);
            m_document.addField("value", value);
            m_document.close();
        } else {
            m_document.addField(frame.key, value);
        }
        return count();
    }

    std::string_view m_text; ///< It starts with an object, so one is open whenever a value comes.
    Document m_document;
    std::vector<Frame> m_open;
    std::int64_t m_values = 0;
    std::string m_error;
};

} // namespace

Result<Document> parseJson(std::string_view text) {
    return requireShortValues(text).and_then([&] { return JsonConverter(text).run(); });
}

} // namespace mazerace::maps::tiled
