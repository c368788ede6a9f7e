#include "client/bot/scenario/Scenario.hpp"

#include "client/bot/scenario/EventFields.hpp"
#include "common/base/Text.hpp"
#include "common/cli/ConfigFile.hpp"
#include "common/cli/Flags.hpp"
#include "common/io/files/TextFile.hpp"

#include <fmt/core.h>

#include <iomanip>
#include <sstream>

namespace mazerace::client {
namespace {

using Words = std::span<const std::string>;

constexpr std::size_t maxScenarioBytes = 65'536;
constexpr std::size_t maxScenarios = 1000;
constexpr std::size_t maxScenarioBots = 256;
constexpr double maxWaitSeconds = 86'400;
constexpr double usualDeadlineSeconds = 10;
constexpr double usualSilenceSeconds = 1;

const std::vector<std::string> keywords{"bot", "wait", "at", "expect", "all"};

const std::map<std::string, ScenarioStep::Kind> actions{
    {"join", ScenarioStep::Kind::Join},   {"spectate", ScenarioStep::Kind::Spectate},
    {"ready", ScenarioStep::Kind::Ready}, {"unready", ScenarioStep::Kind::Unready},
    {"say", ScenarioStep::Kind::Say},     {"set", ScenarioStep::Kind::Set},
    {"stand", ScenarioStep::Kind::Stand}, {"race", ScenarioStep::Kind::Race},
    {"cut", ScenarioStep::Kind::Cut},     {"mend", ScenarioStep::Kind::Mend},
    {"crash", ScenarioStep::Kind::Crash}, {"leave", ScenarioStep::Kind::Leave}};

bool isWord(const std::string& written, std::string_view word) {
    return foldCase(cleanText(written, word.size() + 1)) == word;
}

/// The table's own spelling of a word.
template <typename Value>
Result<std::string> findKey(const std::string& word, const std::map<std::string, Value>& table, std::string_view what) {
    std::vector<std::string> keys;
    std::ranges::transform(table, std::back_inserter(keys), [](const auto& row) { return row.first; });
    return findWord(word, keys, what).map([&](std::size_t index) { return keys[index]; });
}

Result<std::vector<std::string>> splitWords(const std::string& line) {
    std::vector<std::string> words;
    for (std::istringstream text(line); (text >> std::ws).good() && text.peek() != '#';) {
        const bool quoted = text.peek() == '"';
        if (!(text >> std::quoted(words.emplace_back()))) {
            return failure("a quote is not closed");
        }
        const std::string& word = words.back();
        if (Json::parse(asLine(word)) != word) { // Broken bytes do not survive JSON.
            return failure("it is not UTF-8; save the file as UTF-8");
        }
        if (!quoted && (word.starts_with("“") || word.starts_with("„") || word.starts_with('\''))) {
            return failure("text goes in straight double quotes");
        }
        if (!quoted && word.find("\u00a0") != std::string::npos) {
            return failure("it has a no-break space");
        }
    }
    return words;
}

std::string withoutSecrets(Words words) {
    std::string text;
    for (bool secret = false; const std::string& word : words) {
        const std::string shown = secret ? "…" : cleanText(word, protocol::maxChatCharacters);
        text += fmt::format(" {0}{1}{0}", shown.empty() || shown.find(' ') != std::string::npos ? "\"" : "", shown);
        secret = !secret && std::ranges::count(joinFields(), foldCase(shown), &FieldType::name) > 0;
    }
    return text.substr(1);
}

class ScenarioParser {
public:
    Result<> parseLine(Words words, int line) {
        if (!std::exchange(m_versioned, true)) {
            return parseVersion(words);
        }
        std::vector<std::string> starts = keywords;
        starts.insert(starts.end(), m_names.begin(), m_names.end());
        const Result<std::size_t> first =
            findWord(words[0].substr(0, words[0].find(',')), starts, "a step, nor a bot that is named above");
        if (!first) {
            return tl::make_unexpected(first.error());
        }
        const std::string& start = starts[*first];
        if (start == "bot") {
            return parseBot(words.subspan(1));
        }
        ScenarioStep& step = m_scenario.steps.emplace_back(ScenarioStep{.line = line, .source = withoutSecrets(words)});
        if (start == "wait" || start == "at") {
            step.kind = start == "at" ? ScenarioStep::Kind::At : ScenarioStep::Kind::Wait;
            return words.size() != 2 ? failure("write " + start + " SECONDS")
                                     : cli::parseNumber(words[1], 0, maxWaitSeconds).map([&](double seconds) {
                                           step.seconds = seconds;
                                       });
        }
        return start == "expect" ? parseExpectation(words.subspan(1), step) : parseAction(words, step);
    }

    Scenario take() { return std::move(m_scenario); }

private:
    static Result<> parseVersion(Words words) {
        const Result<int> version = words.size() == 2 && isWord(words[0], "mazerace-scenario")
                                        ? cli::parseInteger(words[1], 1, 1'000'000)
                                        : failure("");
        if (!version) {
            return failure(fmt::format("a scenario begins with the line: mazerace-scenario {}", scenarioVersion));
        }
        if (*version > scenarioVersion) {
            return failure(
                fmt::format("it is for a newer Mazerace (version {}; this one reads {})", *version, scenarioVersion));
        }
        return {};
    }

    Result<> parseBot(Words words) {
        const Result<std::string> name =
            words.empty() ? failure("write bot NAME") : cli::parseText(words[0], protocol::maxNameCharacters);
        if (!name) {
            return tl::make_unexpected(name.error());
        }
        if (name->find(',') != std::string::npos || std::ranges::count(keywords, foldCase(*name)) > 0) {
            return failure("a bot's name has no comma, and is none of bot, wait, at, expect and all");
        }
        if (std::ranges::count(m_names, foldCase(*name), foldCase) > 0) {
            return failure("there is already a bot called " + *name);
        }
        if (m_names.size() == maxScenarioBots) {
            return failure(fmt::format("a scenario has at most {} bots", maxScenarioBots));
        }
        m_names.push_back(*name);
        m_presence.push_back(Presence::Never);
        return parseFields(words.subspan(1), botFields(), "a setting of a bot").map([&](const Json& fields) {
            m_scenario.bots.push_back({*name, fields});
        });
    }

    Result<> parseWho(const std::string& word, ScenarioStep& step) const {
        if (m_names.empty()) {
            return failure("no bot is named above; write bot NAME");
        }
        for (const std::string& name : isWord(word, "all") ? m_names : cli::splitList(word + ',')) {
            const Result<std::size_t> index = name.empty() ? failure("write a list of bots with no blanks: Ada,Bo")
                                                           : findWord(name, m_names, "a bot that is named above");
            if (!index) {
                return tl::make_unexpected(index.error());
            }
            if (std::ranges::count(step.bots, *index) > 0) {
                return failure(m_names[*index] + " is listed twice");
            }
            step.bots.push_back(*index);
        }
        return {};
    }

    /// Refuses what could never work, and notes who comes and goes.
    Result<> followPresence(const ScenarioStep& step) {
        using Kind = ScenarioStep::Kind;
        const bool joins = step.kind == Kind::Join || step.kind == Kind::Spectate;
        for (const std::size_t bot : step.bots) {
            Presence& presence = m_presence[bot];
            if (!joins && presence == Presence::Never) {
                return failure(m_names[bot] + " has not joined yet");
            }
            if (!joins && presence == Presence::Gone && step.kind != Kind::Expect) {
                return failure(m_names[bot] + " has crashed or left, and must join again first");
            }
            if (presence == Presence::Cut && step.kind == Kind::ExpectNone) {
                return failure(m_names[bot] + " is cut off, and could hear nothing anyway");
            }
            if (joins || step.kind == Kind::Mend) {
                presence = Presence::Joined;
            } else if (step.kind == Kind::Cut) {
                presence = Presence::Cut;
            } else if (step.kind == Kind::Crash || step.kind == Kind::Leave) {
                presence = Presence::Gone;
            }
        }
        return {};
    }

    static Result<Json> parseArguments(ScenarioStep::Kind kind, Words words) {
        using Kind = ScenarioStep::Kind;
        if (kind == Kind::Join || kind == Kind::Spectate) {
            return parseFields(words, joinFields(), "something to join with");
        }
        if (kind == Kind::Set) {
            return words.empty() ? failure("write set OPTION VALUE") : parseFields(words, optionFields(), "an option");
        }
        if (kind == Kind::Say) {
            return words.size() != 1 ? failure("write say \"TEXT\", with the quotes")
                                     : cli::parseText(words[0], protocol::maxChatCharacters).map([](const auto& text) {
                                           return Json{{"text", text}};
                                       });
        }
        return words.empty() ? Result<Json>(Json::object()) : failure("nothing may follow that action");
    }

    Result<> parseAction(Words words, ScenarioStep& step) {
        return parseWho(words[0], step)
            .and_then([&] {
                return words.size() < 2 ? failure("write BOT ACTION") : findKey(words[1], actions, "an action");
            })
            .and_then([&](const std::string& action) {
                step.kind = actions.at(action);
                return parseArguments(step.kind, words.subspan(2));
            })
            .and_then([&](const Json& fields) {
                step.fields = fields;
                return followPresence(step);
            });
    }

    Result<> parseExpectation(Words words, ScenarioStep& step) {
        const bool none = words.size() > 1 && isWord(words[1], "no");
        const std::size_t eventAt = none ? 2 : 1;
        if (words.size() <= eventAt) {
            return failure("write expect BOT EVENT, or expect BOT no EVENT");
        }
        step.kind = none ? ScenarioStep::Kind::ExpectNone : ScenarioStep::Kind::Expect;
        return parseWho(words[0], step)
            .and_then([&] { return findKey(words[eventAt], m_events, "an event"); })
            .and_then([&](const std::string& event) {
                step.fields["event"] = event;
                return parseFields(words.subspan(eventAt + 1), m_events.at(event), "a field of " + event);
            })
            .and_then([&](Json fields) {
                step.seconds = fields.value("within", none ? usualSilenceSeconds : usualDeadlineSeconds);
                fields.erase("within");
                step.fields.update(fields);
                return followPresence(step);
            });
    }

    enum class Presence { Never, Joined, Cut, Gone };

    std::map<std::string, FieldTypes> m_events = eventFields();
    Scenario m_scenario;
    bool m_versioned = false;
    std::vector<std::string> m_names; ///< By bot, like the next.
    std::vector<Presence> m_presence;
};

/// The file itself, or a folder's scenarios by name.
std::set<std::filesystem::path> scenariosAt(const std::filesystem::path& path) {
    std::error_code notFolder;
    std::set<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(path, notFolder)) {
        const bool hidden = entry.path().filename().string().starts_with('.');
        if (!hidden && isWord(entry.path().extension().string(), ".scenario")) {
            files.insert(entry.path());
        }
    }
    return notFolder ? std::set{path} : files;
}

} // namespace

Result<Scenario> parseScenario(const std::string& text, const std::filesystem::path& path) {
    ScenarioParser parser;
    std::istringstream lines(text);
    int number = 1;
    for (std::string line; std::getline(lines, line); ++number) {
        const Result<> parsed = splitWords(line).and_then([&](const std::vector<std::string>& words) {
            return words.empty() ? Result<>() : parser.parseLine(words, number);
        });
        if (!parsed) {
            return failure(fmt::format("{}, line {}: {}", path.string(), number, parsed.error().message));
        }
    }
    Scenario scenario = parser.take();
    if (std::ranges::none_of(scenario.steps, [](const ScenarioStep& step) { return step.fields.contains("event"); })) {
        return failure(path.string() + " expects nothing, so it could not fail; add a line such as: expect Ada joined");
    }
    scenario.name = path.stem().string();
    scenario.path = path.string();
    return scenario;
}

Result<std::vector<Scenario>> readScenarios(const std::vector<std::string>& paths) {
    std::vector<Scenario> scenarios;
    for (const std::string& path : paths) {
        const std::set<std::filesystem::path> files = scenariosAt(path);
        if (files.empty()) {
            return failure(path + " has no file whose name ends in .scenario");
        }
        if (scenarios.size() + files.size() > maxScenarios) {
            return failure(fmt::format("a run has at most {} scenarios", maxScenarios));
        }
        for (const std::filesystem::path& file : files) {
            Result<Scenario> scenario = io::readTextFile(file, maxScenarioBytes).and_then([&](const std::string& text) {
                return parseScenario(text, file);
            });
            if (!scenario) {
                return tl::make_unexpected(scenario.error());
            }
            scenarios.push_back(std::move(*scenario));
        }
    }
    return scenarios;
}

} // namespace mazerace::client
