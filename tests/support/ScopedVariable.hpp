// Sets an environment variable, or with no value unsets it, until the end of the scope.
#pragma once

#include "common/io/process/System.hpp"

namespace mazerace::test {

class ScopedVariable {
public:
    ScopedVariable(const char* name, const std::optional<std::string>& value)
        : m_name(name), m_old(io::environment(name)) {
        set(value);
    }
    ~ScopedVariable() { set(m_old); }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;

private:
    void set(const std::optional<std::string>& value) const;

    const char* m_name;
    std::optional<std::string> m_old;
};

} // namespace mazerace::test
