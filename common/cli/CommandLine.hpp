// What the four programs share at their front door: flags, --help, --version, one-line errors and exit statuses.
// CLI11 does the parsing. It stays behind this header because it takes long to compile.
#pragma once

#include "common/cli/FlagReader.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace CLI {
class App;
}

namespace mazerace::cli {

constexpr int exitSuccess = 0;
constexpr int exitFailure = 1;  ///< Something went wrong while running.
constexpr int exitBadInput = 2; ///< A bad flag, or a bad input file.

class Configuration;

class CommandLine {
public:
    /// With a configuration, --config is added, the program's own options go to it rather than straight to their
    /// readers, and every subcommand takes them too. Load it after parse().
    CommandLine(const std::string& program, const std::string& summary, const std::string& examples,
                Configuration* configuration = nullptr);

    /// A subcommand. One of them must then be given.
    CommandLine command(const std::string& name, const std::string& summary, const std::string& examples);
    bool chosen() const;

    /// Whether that flag was on the command line, whatever its value.
    bool given(const std::string& name) const;

    /// The heading that the next flags go under in --help.
    void group(std::string heading) { m_group = std::move(heading); }

    void flag(const std::string& name, bool& value, const std::string& help);

    /// `usage` is the name and a word for the value, such as "--port N". Given twice, the reader is called twice.
    void option(const std::string& usage, const FlagReader& reader, const std::string& help);

    /// A word that is not a flag. With `repeats`, the reader is called for each of the words that are left.
    void argument(const std::string& name, const FlagReader& reader, const std::string& help, bool repeats = false);

    /// The exit status, if the program should stop here: after --help, --version or an error.
    std::optional<int> parse(int argc, const char* const* argv);

private:
    CommandLine(std::shared_ptr<CLI::App> root, CLI::App* app);

    void addConfigured(const std::string& usage, const std::string& help);

    std::shared_ptr<CLI::App> m_root;
    CLI::App* m_app;
    Configuration* m_configuration = nullptr;
    std::string m_group = "Options";
};

/// Prints "PROGRAM: MESSAGE" on one line of stderr, and returns the status.
int complain(std::string_view program, std::string_view message, int status);

/// Runs a program's body, and turns an exception that escapes into one line and a failure.
int guard(std::string_view program, const std::function<int()>& body) noexcept;

} // namespace mazerace::cli
