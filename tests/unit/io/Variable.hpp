// Sets an environment variable, or with no value unsets it, until the end of the scope.
#pragma once

#include "common/io/System.hpp"

#include <cstdlib>

namespace mazerace::test {

class Variable {
public:
    Variable(const char* name, const std::optional<std::string>& value) : m_name(name), m_old(io::environment(name)) {
        set(value);
    }
    ~Variable() { set(m_old); }
    Variable(const Variable&) = delete;
    Variable& operator=(const Variable&) = delete;

private:
    void set(const std::optional<std::string>& value) const {
        if (value) {
            ::setenv(m_name, value->c_str(), 1);
        } else {
            ::unsetenv(m_name);
        }
    }

    const char* m_name;
    std::optional<std::string> m_old;
};

} // namespace mazerace::test
