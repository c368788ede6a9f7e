#include "tests/support/ScopedVariable.hpp"

#include <cstdlib>

namespace mazerace::test {

void ScopedVariable::set(const std::optional<std::string>& value) const {
    if (value) {
        ::setenv(m_name, value->c_str(), 1);
    } else {
        ::unsetenv(m_name);
    }
}

} // namespace mazerace::test
