#include "server/maps/tiled/DocumentTree.hpp"
#include "server/maps/tiled/Limits.hpp"

#include <expat.h>
#include <fmt/core.h>

#include <cstdlib>
#include <memory>

namespace mazerace::maps::tiled {
namespace {

/// Expat holds a whole tag at a time, and each name that it has met. Its allocator takes no context.
thread_local std::size_t expatBytesAsked = 0;

void* reallocateForExpat(void* old, std::size_t size) {
    expatBytesAsked += size;
    return expatBytesAsked <= maxXmlParserBytes ? std::realloc(old, size) : nullptr;
}

using Attributes = std::vector<std::pair<std::string_view, std::string_view>>;

std::optional<std::string_view> valueIn(const Attributes& attributes, std::string_view key) {
    const auto found = std::ranges::find(attributes, key, &Attributes::value_type::first);
    return found != attributes.end() ? std::optional(found->second) : std::nullopt;
}

/// Builds the tree as the parser goes, so that limits hold before anything large exists, and a tile costs a few bytes.
class TmxConverter {
public:
    explicit TmxConverter(std::string_view text) : m_text(text), m_document(text.size()) {
        static constexpr XML_Memory_Handling_Suite memory{
            [](std::size_t size) { return reallocateForExpat(nullptr, size); }, &reallocateForExpat, &std::free};
        expatBytesAsked = 0;
        m_parser.reset(XML_ParserCreate_MM("UTF-8", &memory, nullptr));
        if (!m_parser) {
            throw std::bad_alloc();
        }
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(m_parser.get(), &relay<&TmxConverter::open>, &relay<&TmxConverter::close>);
        XML_SetCharacterDataHandler(m_parser.get(), &relay<&TmxConverter::addText>);
        XML_SetStartDoctypeDeclHandler(m_parser.get(), &relay<&TmxConverter::checkDoctype>);
    }

    Result<Document> run() {
        constexpr std::size_t pieceBytes = 256 * 1024;
        const std::size_t skipped = m_text.find('<');
        for (std::string_view rest = m_text.substr(skipped); !rest.empty();) {
            const std::string_view piece = rest.substr(0, pieceBytes);
            rest.remove_prefix(piece.size());
            if (XML_Parse(m_parser.get(), piece.data(), static_cast<int>(piece.size()), rest.empty() ? 1 : 0) !=
                XML_STATUS_OK) {
                return failure(m_error.empty() ? parserError(lineAt(m_text, skipped) - 1) : m_error);
            }
        }
        return std::move(m_document);
    }

private:
    struct Tag {
        bool isElement = false;     ///< Otherwise what it holds belongs to its parent.
        std::string_view textField; ///< Where its text goes, if that matters.
    };

    template <auto Handler, typename... Arguments>
    static void relay(void* user, Arguments... arguments) {
        auto& self = *static_cast<TmxConverter*>(user);
        if (!self.m_error.empty()) {
            return;
        }
        (self.*Handler)(arguments...);
        if (self.m_document.items() > maxItems) {
            self.m_error = fmt::format("it has more than {} elements and attributes", maxItems);
        }
        if (!self.m_error.empty()) {
            XML_StopParser(self.m_parser.get(), XML_FALSE);
        }
    }

    std::string parserError(std::ptrdiff_t linesSkipped) const {
        const XML_Error code = XML_GetErrorCode(m_parser.get());
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations" // Debian 12's Expat lacks the function that replaces it.
        const auto line = linesSkipped + static_cast<std::ptrdiff_t>(XML_GetCurrentLineNumber(m_parser.get()));
#pragma GCC diagnostic pop
        if (code == XML_ERROR_NO_MEMORY) {
            return fmt::format("line {}: it has too long a tag, or too many different names", line);
        }
        return fmt::format("line {}: the XML is broken, cut short or not UTF-8 ({})", line, XML_ErrorString(code));
    }

    void checkDoctype(const char* /*name*/, const char* /*system*/, const char* /*id*/, int hasDeclarations) {
        if (hasDeclarations != 0) {
            m_error = "it declares XML entities or defaults, which Tiled never does";
        }
    }

    void open(const char* tagName, const char** pairs) {
        const std::string_view name = tagName;
        Attributes attributes;
        for (; *pairs != nullptr; pairs += 2) {
            attributes.emplace_back(pairs[0], pairs[1]);
        }
        if (std::ssize(m_tags) >= maxNesting) {
            m_error = fmt::format("it is nested more than {} deep", maxNesting);
        } else if (name == "tile" && !m_tags.empty() && m_tags.back().textField == "data") {
            m_document.extendField("data", valueIn(attributes, "gid").value_or("0"));
            m_document.extendField("data", ",");
            m_tags.emplace_back();
        } else {
            openElement(name, attributes);
        }
    }

    void openElement(std::string_view name, const Attributes& attributes) {
        Tag tag{m_tags.empty() || (name != "data" && name != "properties")};
        if (!m_tags.empty() && addToParent(name, attributes)) {
            m_tags.emplace_back();
            return;
        }
        if (tag.isElement) {
            m_document.open(name);
        }
        for (const auto& [key, value] : attributes) {
            m_document.addField(key, value);
        }
        if (name == "data" || name == "chunk") {
            tag.textField = "data";
        } else if (name == "property" && !valueIn(attributes, "value")) {
            tag.textField = "value";
        }
        m_tags.push_back(tag);
    }

    /// True if that says it all.
    bool addToParent(std::string_view name, const Attributes& attributes) {
        if (name == "polygon" || name == "polyline") {
            m_document.addField(name, valueIn(attributes, "points").value_or(""));
            return true;
        }
        if (name == "ellipse" || name == "capsule" || name == "point") {
            m_document.addField(name, "true");
            return true;
        }
        const auto width = valueIn(attributes, "width");
        if (const auto height = valueIn(attributes, "height"); name == "image" && width && height) {
            m_document.addField("imagewidth", *width);
            m_document.addField("imageheight", *height);
        }
        return false;
    }

    void close(const char* /*name*/) {
        if (m_tags.back().isElement) {
            m_document.close();
        }
        m_tags.pop_back();
    }

    void addText(const char* text, int size) {
        if (!m_tags.back().textField.empty()) {
            m_document.extendField(m_tags.back().textField, {text, static_cast<std::size_t>(size)});
        }
    }

    std::string_view m_text;
    Document m_document;
    std::unique_ptr<XML_ParserStruct, decltype(&XML_ParserFree)> m_parser{nullptr, &XML_ParserFree};
    std::vector<Tag> m_tags;
    std::string m_error;
};

} // namespace

Result<Document> parseTmx(std::string_view text) {
    return TmxConverter(text).run();
}

} // namespace mazerace::maps::tiled
