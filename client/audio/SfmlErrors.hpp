// Collects what SFML would print, for as long as it lives.
#pragma once

#include <SFML/System/Err.hpp>

#include <sstream>

namespace mazerace::client {

class SfmlErrors {
public:
    SfmlErrors() : m_usual(sf::err().rdbuf(&m_text)) {}
    SfmlErrors(const SfmlErrors&) = delete;
    SfmlErrors& operator=(const SfmlErrors&) = delete;
    ~SfmlErrors() { sf::err().rdbuf(m_usual); }

    std::string text() const { return m_text.str(); }

private:
    std::stringbuf m_text;
    std::streambuf* m_usual;
};

} // namespace mazerace::client
