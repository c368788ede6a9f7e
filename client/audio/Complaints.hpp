// Collects what SFML would print, for as long as it lives.
#pragma once

#include <SFML/System/Err.hpp>

#include <sstream>

namespace mazerace::client {

class Complaints {
public:
    Complaints() : m_usual(sf::err().rdbuf(&m_text)) {}
    Complaints(const Complaints&) = delete;
    Complaints& operator=(const Complaints&) = delete;
    ~Complaints() { sf::err().rdbuf(m_usual); }

    std::string text() const { return m_text.str(); }

private:
    std::stringbuf m_text;
    std::streambuf* m_usual;
};

} // namespace mazerace::client
