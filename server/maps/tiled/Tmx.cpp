#include "server/maps/tiled/Element.hpp"
#include "server/maps/tiled/Limits.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <iterator>

namespace mazerace::maps::tiled {
namespace {

/// A comment may split it.
std::string textWithin(pugi::xml_node node) {
    std::string text;
    for (const pugi::xml_node child : node) {
        text += child.value();
    }
    return text;
}

/// Of a <data> or a <chunk>.
std::string tilesWithin(pugi::xml_node node) {
    std::string list;
    for (const pugi::xml_node tile : node.children("tile")) {
        list.append(tile.attribute("gid").as_string("0")).push_back(',');
    }
    return list.empty() ? textWithin(node) : list;
}

class TmxConverter {
public:
    Result<Element> run(pugi::xml_node root) {
        Element element{root.name()};
        return pour(root, element, 1).map([&] { return std::move(element); });
    }

private:
    /// Adds what the node holds to the element.
    Result<> pour(pugi::xml_node node, Element& element, int depth) {
        if (depth > maxNesting) {
            return failure(fmt::format("it is nested more than {} deep", maxNesting));
        }
        m_items += 1 + std::distance(node.attributes_begin(), node.attributes_end());
        if (m_items > maxItems) {
            return failure(fmt::format("it has more than {} elements and attributes", maxItems));
        }
        for (const pugi::xml_attribute attribute : node.attributes()) {
            element.fields.emplace_back(attribute.name(), attribute.value());
        }
        const std::string_view name = node.name();
        const bool holdsTiles = name == "data" || name == "chunk";
        if (holdsTiles) {
            element.fields.emplace_back("data", tilesWithin(node));
        } else if (name == "property" && node.attribute("value").empty()) {
            element.fields.emplace_back("value", textWithin(node));
        }
        for (const pugi::xml_node child : node) {
            if (child.type() != pugi::node_element || (holdsTiles && std::string_view(child.name()) == "tile")) {
                continue;
            }
            if (Result<> added = addChild(child, element, depth + 1); !added) {
                return added;
            }
        }
        return {};
    }

    Result<> addChild(pugi::xml_node child, Element& parent, int depth) {
        const std::string_view name = child.name();
        if (name == "data" || name == "properties") {
            return pour(child, parent, depth);
        }
        if (name == "polygon" || name == "polyline") {
            parent.fields.emplace_back(name, child.attribute("points").value());
        } else if (name == "ellipse" || name == "capsule" || name == "point") {
            parent.fields.emplace_back(name, "true");
        } else if (name == "image" && !child.attribute("width").empty() && !child.attribute("height").empty()) {
            parent.fields.emplace_back("imagewidth", child.attribute("width").value());
            parent.fields.emplace_back("imageheight", child.attribute("height").value());
        }
        return pour(child, parent.children.emplace_back(Element{std::string(name)}), depth);
    }

    std::int64_t m_items = 0;
};

} // namespace

Result<Element> parseTmx(std::string_view text) {
    // pugixml neither recurses nor expands entities, but it has no limit on the size of its tree.
    if (std::ranges::count_if(text, [](char letter) { return letter == '<' || letter == '='; }) > maxXmlMarkup) {
        return failure(fmt::format("it has more than {} tags and attributes: save its layers as CSV", maxXmlMarkup));
    }
    pugi::xml_document document;
    const pugi::xml_parse_result parsed =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (parsed.status != pugi::status_ok) {
        return failure(fmt::format("line {}: the XML is broken or cut short ({})",
                                   lineAt(text, static_cast<std::size_t>(parsed.offset)), parsed.description()));
    }
    return TmxConverter().run(document.document_element());
}

} // namespace mazerace::maps::tiled
