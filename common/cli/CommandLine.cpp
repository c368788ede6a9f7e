#include "common/cli/CommandLine.hpp"

#include "common/base/Text.hpp"
#include "common/base/Version.hpp"
#include "common/cli/Configuration.hpp"
#include "common/cli/DidYouMean.hpp"
#include "common/io/process/Daemon.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace mazerace::cli {
namespace {

/// CLI11 takes a word in brackets for a list, and drops the brackets. A zero byte, which no word can hold, hides them.
std::vector<std::string> shieldedWords(int argc, const char* const* argv) {
    std::vector<std::string> lastFirst;
    for (int index = argc - 1; index > 0; --index) {
        if (std::string& word = lastFirst.emplace_back(argv[index]); word.starts_with('[')) {
            word += '\0';
        }
    }
    return lastFirst;
}

CLI::results_t unshielded(CLI::results_t values) {
    for (std::string& value : values) {
        std::erase(value, '\0');
    }
    return values;
}

CLI::callback_t callbackFor(const std::string& name, const FlagReader& reader) {
    return [=](const CLI::results_t& values) {
        for (const std::string& value : unshielded(values)) {
            if (const Result<> taken = reader(value); !taken) {
                throw CLI::ValidationError(name, taken.error().message);
            }
        }
        return true;
    };
}

/// CLI11 would repeat every word that it did not expect, and after a mistyped --password one of them is the password.
std::string explainExtras(const CLI::App& root) {
    std::vector<std::string> flags;
    const CLI::App* last = nullptr;
    for (const CLI::App* app = &root; app != nullptr;) {
        for (const CLI::Option* option : app->get_options()) {
            for (const std::string& name : option->get_lnames()) {
                flags.push_back("--" + name);
            }
        }
        last = app;
        app = app->get_subcommands().empty() ? nullptr : app->get_subcommands().front();
    }
    std::vector<std::string> extras = root.remaining(true);
    std::erase(extras, "--");
    if (!extras.empty() && extras.front().starts_with("--")) {
        const std::string flag = extras.front().substr(0, extras.front().find_first_of("= "));
        return fmt::format("{} is not a flag; the nearest is {}", flag, nearest(flag, flags));
    }
    std::vector<std::string> commands;
    for (const CLI::App* command : last->get_subcommands({})) {
        commands.push_back(command->get_name());
    }
    const std::string advice = "a word was not expected; flags start with --, and text with blanks goes in quotes";
    return commands.empty() || extras.empty()
               ? advice
               : fmt::format("{}; the nearest command is {}", advice, nearest(extras.front(), commands));
}

/// CLI11 2.6 would reflow the examples, and lose their indents.
void keepFooterAsWritten(auto& formatter) {
    if constexpr (requires { formatter.enable_footer_formatting(false); }) {
        formatter.enable_footer_formatting(false);
    }
}

} // namespace

CommandLine::CommandLine(std::shared_ptr<CLI::App> root, CLI::App* app) : m_root(std::move(root)), m_app(app) {}

CommandLine::CommandLine(const std::string& program, const std::string& summary, const std::string& examples,
                         Configuration* configuration)
    : m_root(std::make_shared<CLI::App>(summary, program)), m_app(m_root.get()), m_configuration(configuration) {
    m_app->set_version_flag("--version", fmt::format("{} {}", program, version()));
    m_app->footer("Examples:\n" + examples);
    m_app->get_formatter()->column_width(28);
    keepFooterAsWritten(*m_app->get_formatter());
    if (configuration != nullptr) {
        m_app->fallthrough();
        addConfigured(fmt::format("{} FILE", Configuration::fileFlag),
                      "A TOML file of these options, such as max_rooms");
    }
}

CommandLine CommandLine::command(const std::string& name, const std::string& summary, const std::string& examples) {
    m_app->require_subcommand(0, 1);
    return {m_root, m_app->add_subcommand(name, summary)->footer("Examples:\n" + examples)};
}

bool CommandLine::chosen() const {
    return m_app->parsed();
}

bool CommandLine::given(const std::string& name) const {
    return m_app->count(name) > 0;
}

void CommandLine::flag(const std::string& name, bool& value, const std::string& help) {
    m_app->add_flag(name, value, help)->group(m_group);
}

void CommandLine::option(const std::string& usage, const FlagReader& reader, const std::string& help) {
    const std::string name = usage.substr(0, usage.find(' '));
    if (m_configuration == nullptr) {
        m_app->add_option(name, callbackFor(name, reader), help)
            ->type_name(usage.substr(name.size() + 1))
            ->group(m_group)
            ->take_all();
        return;
    }
    m_configuration->declare(name, reader);
    addConfigured(usage, help);
    if (reader.kind == FlagReader::Kind::Secret) {
        addConfigured(Configuration::fileTwinOf(name) + " FILE", fmt::format("Reads {} from a file", name));
    }
}

void CommandLine::addConfigured(const std::string& usage, const std::string& help) {
    const std::string name = usage.substr(0, usage.find(' '));
    const auto note = [name, configuration = m_configuration](const CLI::results_t& values) {
        configuration->takeFlag(name, unshielded(values));
        return true;
    };
    m_app->add_option(name, note, fmt::format("{} [{}]", help, m_configuration->variableOf(name)))
        ->type_name(usage.substr(name.size() + 1))
        ->group(m_group)
        ->take_all();
}

void CommandLine::argument(const std::string& name, const FlagReader& reader, const std::string& help, bool repeats) {
    CLI::Option* option = m_app->add_option(name, callbackFor(name, reader), help);
    if (repeats) {
        option->expected(1, -1)->allow_extra_args()->take_all();
    }
}

std::optional<int> CommandLine::parse(int argc, const char* const* argv) {
    try {
        m_root->parse(shieldedWords(argc, argv));
        return std::nullopt;
    } catch (const CLI::Success& answer) {
        return m_root->exit(answer);
    } catch (const CLI::ExtrasError&) {
        return complain(m_root->get_name(), explainExtras(*m_root) + " (see --help)", exitBadInput);
    } catch (const CLI::ParseError& error) {
        return complain(m_root->get_name(), fmt::format("{} (see --help)", error.what()), exitBadInput);
    }
}

int complain(std::string_view program, std::string_view message, int status) {
    constexpr std::size_t longestLine = 1000;
    // Not fmt::print, which throws once the terminal has gone.
    static_cast<void>(std::fputs(fmt::format("{}: {}\n", program, cleanText(message, longestLine)).c_str(), stderr));
    return status;
}

int guard(std::string_view program, const std::function<int()>& body) noexcept {
    try {
        io::prepareProcess();
        return body();
    } catch (const std::exception& error) {
        static_cast<void>(
            std::fprintf(stderr, "%.*s: %s\n", static_cast<int>(program.size()), program.data(), error.what()));
        return exitFailure;
    }
}

} // namespace mazerace::cli
