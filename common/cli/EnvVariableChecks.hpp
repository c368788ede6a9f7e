// What goes wrong with variables that come from an env file or from Kubernetes. No message here quotes a value.
#pragma once

#include "common/base/Result.hpp"

#include <optional>
#include <vector>

namespace mazerace::cli {

/// Nothing if it is unset, or if Kubernetes set it: a Service named mazerace makes MAZERACE_PORT a URL.
std::optional<std::string> variableValue(const std::string& name);

/// Fails if a variable's name is a near miss of one of these, which are each the prefix, "_" and an option.
Result<> refuseMisspeltVariables(const std::string& prefix, const std::vector<std::string>& known);

/// Says so if a value has quotes or blanks round it, which an env file passes on where a shell would not.
std::optional<std::string> describeWrapping(std::string_view value);

} // namespace mazerace::cli
