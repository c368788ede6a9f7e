#include "server/maps/tiled/DocumentTree.hpp"

namespace mazerace::maps::tiled {

std::string_view Element::name() const {
    return m_document->textOf(m_document->m_items[m_index].name);
}

std::optional<std::string_view> Element::field(std::string_view key) const {
    const auto& items = m_document->m_items;
    for (std::size_t index = m_index + 1; index < items[m_index].end; index = m_document->nextAfter(index)) {
        if (items[index].end == 0 && m_document->textOf(items[index].name) == key) {
            return m_document->textOf(items[index].value);
        }
    }
    return std::nullopt;
}

std::vector<Element> Element::children(std::initializer_list<std::string_view> names) const {
    const auto& items = m_document->m_items;
    std::vector<Element> found;
    for (std::size_t index = m_index + 1; index < items[m_index].end; index = m_document->nextAfter(index)) {
        if (items[index].end != 0 && std::ranges::count(names, m_document->textOf(items[index].name)) > 0) {
            found.emplace_back(*m_document, index);
        }
    }
    return found;
}

std::optional<Element> Element::child(std::string_view name) const {
    const std::vector<Element> found = children({name});
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Document::Span Document::store(std::string_view text) {
    const Span span{static_cast<std::uint32_t>(m_text.size()), static_cast<std::uint32_t>(text.size())};
    m_text += text;
    return span;
}

void Document::open(std::string_view name) {
    m_open.push_back(m_items.size());
    m_items.push_back({store(name)});
    m_endsInField = false;
}

void Document::addField(std::string_view key, std::string_view value) {
    m_items.push_back({store(key), store(value)});
    m_endsInField = true;
}

void Document::extendField(std::string_view key, std::string_view more) {
    if (m_endsInField && textOf(m_items.back().name) == key) {
        m_items.back().value.size += store(more).size;
    } else {
        addField(key, more);
    }
}

Element Document::close() {
    m_closed = m_open.back();
    m_open.pop_back();
    m_items[m_closed].end = static_cast<std::uint32_t>(m_items.size());
    m_endsInField = false;
    return {*this, m_closed};
}

void Document::renameClosed(std::string_view name) {
    m_items[m_closed].name = store(name);
}

void Document::removeClosed() {
    m_text.resize(m_items[m_closed].name.begin);
    m_items.resize(m_closed);
}

} // namespace mazerace::maps::tiled
