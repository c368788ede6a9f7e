#include "common/cli/CommandLine.hpp"

#include "common/base/Text.hpp"
#include "common/base/Version.hpp"
#include "common/io/System.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace mazerace::cli {

CommandLine::CommandLine(std::shared_ptr<CLI::App> root, CLI::App* app, std::string variablePrefix)
    : m_root(std::move(root)), m_app(app), m_variablePrefix(std::move(variablePrefix)) {}

CommandLine::CommandLine(const std::string& program, const std::string& summary, const std::string& examples,
                         std::string variablePrefix)
    : m_root(std::make_shared<CLI::App>(summary, program)),
      m_app(m_root.get()),
      m_variablePrefix(std::move(variablePrefix)) {
    m_app->set_version_flag("--version", fmt::format("{} {}", program, version()));
    m_app->footer("Examples:\n" + examples);
    m_app->get_formatter()->column_width(28);
}

CommandLine CommandLine::command(const std::string& name, const std::string& summary, const std::string& examples) {
    m_app->require_subcommand(0, 1);
    return {m_root, m_app->add_subcommand(name, summary)->footer("Examples:\n" + examples), m_variablePrefix};
}

bool CommandLine::chosen() const {
    return m_app->parsed();
}

void CommandLine::flag(const std::string& name, bool& value, const std::string& help) {
    m_app->add_flag(name, value, help)->group(m_group);
}

void CommandLine::option(const std::string& usage, const Reader& reader, const std::string& help) {
    const std::string name = usage.substr(0, usage.find(' '));
    std::string variable;
    if (!m_variablePrefix.empty()) {
        variable = m_variablePrefix + name.substr(1);
        std::ranges::transform(variable, variable.begin(), [](char letter) {
            return letter == '-' ? '_' : static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
        });
    }
    const auto read = [=](const CLI::results_t& values) {
        for (const std::string& value : values) {
            if (const Result<> taken = reader(value); !taken) {
                const bool fromVariable = !variable.empty() && io::environment(variable.c_str()) == value;
                throw CLI::ValidationError(fromVariable ? variable : name, taken.error().message);
            }
        }
        return true;
    };
    m_app->add_option(name, read, help)
        ->type_name(usage.substr(name.size() + 1))
        ->group(m_group)
        ->envname(variable)
        ->take_all();
}

std::optional<int> CommandLine::parse(int argc, const char* const* argv) {
    try {
        m_root->parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::Success& answer) {
        return m_root->exit(answer);
    } catch (const CLI::ParseError& error) {
        return complain(m_root->get_name(), fmt::format("{} (see --help)", error.what()), exitBadInput);
    }
}

int complain(std::string_view program, std::string_view message, int status) {
    constexpr std::size_t longestLine = 1000;
    fmt::print(stderr, "{}: {}\n", program, cleanText(message, longestLine));
    return status;
}

int guard(std::string_view program, const std::function<int()>& body) noexcept {
    try {
        return body();
    } catch (const std::exception& error) {
        static_cast<void>(
            std::fprintf(stderr, "%.*s: %s\n", static_cast<int>(program.size()), program.data(), error.what()));
        return exitFailure;
    }
}

} // namespace mazerace::cli
