#include "tests/support/ScopedVariable.hpp"

#include <cstdlib>

namespace mazerace::test {

void ScopedVariable::set(const std::optional<std::string>& value) const {
    ::_putenv_s(m_name, value.value_or("").c_str());
}

} // namespace mazerace::test
