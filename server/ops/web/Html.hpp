// Markup that cannot be made from text by mistake: Html takes a literal, and escapes every argument that is not Html.
#pragma once

#include <fmt/core.h>

#include <concepts>
#include <string>
#include <string_view>

namespace mazerace::server::web {

/// Only a constant converts to this, so nothing that came from a user can.
class Markup {
public:
    consteval Markup(const char* text) : m_text(text) {}
    std::string_view text() const { return m_text; }

private:
    std::string_view m_text;
};

class Html {
public:
    Html() = default;

    template <typename... Arguments>
    explicit Html(Markup markup, const Arguments&... arguments)
        : m_text(fmt::format(fmt::runtime(markup.text()), safe(arguments)...)) {}

    Html& operator+=(const Html& more) {
        m_text += more.m_text;
        return *this;
    }

    const std::string& text() const { return m_text; }

private:
    static const std::string& safe(const Html& html) { return html.m_text; }
    static auto safe(std::integral auto number) { return number; }

    /// Fit for an element's content, and for a quoted attribute.
    static std::string safe(std::string_view text) {
        std::string escaped;
        for (const char each : text) {
            if (std::string_view("&<>\"'").find(each) == std::string_view::npos) {
                escaped += each;
            } else {
                escaped += fmt::format("&#{};", static_cast<int>(each));
            }
        }
        return escaped;
    }

    std::string m_text;
};

} // namespace mazerace::server::web
