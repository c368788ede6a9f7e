#include "server/maps/tiled/Element.hpp"
#include "server/maps/tiled/Limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <array>
#include <utility>

namespace mazerace::maps::tiled {
namespace {

/// The TMX name of an object that stands under this key.
std::string tmxNameOf(const Element& element, std::string_view key) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 5> singulars{{{"tilesets", "tileset"},
                                                                                      {"tiles", "tile"},
                                                                                      {"objects", "object"},
                                                                                      {"chunks", "chunk"},
                                                                                      {"properties", "property"}}};
    for (const auto& [plural, singular] : singulars) {
        if (key == plural) {
            return std::string(singular);
        }
    }
    if (key == "layers") {
        return std::string(element.text("type") == "tilelayer" ? "layer" : element.text("type"));
    }
    return std::string(key.substr(0, 32)); // A list repeats its key for each of its objects.
}

/// Builds the tree as the parser goes, so that limits hold before anything large exists, and a tile costs a few bytes.
class JsonConverter final : public nlohmann::json::json_sax_t {
public:
    Result<Element> run(std::string_view text) {
        m_text = text;
        if (!nlohmann::json::sax_parse(text, this)) {
            return failure(m_error);
        }
        m_root.name = m_root.text("type");
        if (m_root.name.empty() && (m_root.field("orientation") || m_root.field("tilewidth"))) {
            m_root.name = m_root.field("orientation") ? "map" : "tileset"; // Old versions of Tiled wrote no type.
        }
        return std::move(m_root);
    }

    bool null() override { return m_open.empty() || !m_open.back().isList || scalar("null"); }
    bool boolean(bool value) override { return scalar(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return scalar(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return scalar(std::to_string(value)); }
    bool number_float(number_float_t value, const string_t& /*text*/) override {
        return scalar(fmt::format("{}", value));
    }
    bool string(string_t& value) override { return scalar(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return true; }

    bool key(string_t& name) override {
        m_open.back().key = std::move(name);
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return open(false); }
    bool start_array(std::size_t /*size*/) override { return open(true); }

    bool end_object() override {
        Element element = close().element;
        if (m_open.empty()) {
            m_root = std::move(element);
        } else if (Frame& parent = m_open.back(); !parent.isList) {
            addNamed(std::move(element), parent);
        } else if (parent.key == "polygon" || parent.key == "polyline") {
            parent.list += fmt::format("{},{} ", element.text("x"), element.text("y"));
        } else {
            element.name = tmxNameOf(element, parent.key);
            innermostObject().children.push_back(std::move(element));
        }
        return true;
    }

    bool end_array() override {
        Frame list = close();
        if (!list.list.empty()) {
            innermostObject().fields.emplace_back(std::move(list.key), std::move(list.list));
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
        std::string key;  ///< Of an object, that of the value to come. Of a list, its own.
        Element element;  ///< Of an object.
        std::string list; ///< Of a list of numbers or points.
    };

    bool count() {
        if (++m_items > maxItems) {
            m_error = fmt::format("it has more than {} values besides its tiles", maxItems);
        }
        return m_error.empty();
    }

    bool open(bool isList) {
        if (std::ssize(m_open) >= maxNesting) {
            m_error = fmt::format("it is nested more than {} deep", maxNesting);
        }
        const bool named = isList && !m_open.empty() && !m_open.back().isList;
        m_open.push_back({isList, named ? m_open.back().key : ""});
        return count();
    }

    Frame close() {
        Frame frame = std::move(m_open.back());
        m_open.pop_back();
        return frame;
    }

    Element& innermostObject() {
        Element* innermost = &m_root;
        for (Frame& frame : m_open) {
            innermost = frame.isList ? innermost : &frame.element;
        }
        return *innermost;
    }

    bool scalar(std::string value) {
        if (m_open.empty()) {
            return true;
        }
        Frame& frame = m_open.back();
        if (frame.isList) {
            frame.list.append(value).push_back(',');
            return true;
        }
        frame.element.fields.emplace_back(std::move(frame.key), std::move(value));
        return count();
    }

    /// Before Tiled 1.2, properties were keyed by name and tiles by id, where now they are lists.
    static void addNamed(Element element, Frame& parent) {
        std::vector<Element>& siblings = parent.element.children;
        if (parent.key == "properties") {
            for (auto& [name, value] : element.fields) {
                siblings.push_back({"property", {{"name", std::move(name)}, {"value", std::move(value)}}});
            }
        } else if (parent.key == "tiles") {
            for (Element& tile : element.children) {
                tile.fields.emplace_back("id", std::exchange(tile.name, "tile"));
                siblings.push_back(std::move(tile));
            }
        } else {
            element.name = std::move(parent.key);
            siblings.push_back(std::move(element));
        }
    }

    std::string_view m_text;
    std::vector<Frame> m_open;
    Element m_root;
    std::int64_t m_items = 0;
    std::string m_error;
};

} // namespace

Result<Element> parseJson(std::string_view text) {
    return JsonConverter().run(text);
}

} // namespace mazerace::maps::tiled
