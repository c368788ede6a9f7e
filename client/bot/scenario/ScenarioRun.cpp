#include "client/bot/scenario/ScenarioRun.hpp"

#include "client/bot/BotGroup.hpp"
#include "client/bot/scenario/Fields.hpp"
#include "common/io/System.hpp"

#include <fmt/core.h>

namespace mazerace::client {
namespace {

using Kind = Step::Kind;
using StepResult = tl::expected<void, StepFailure>;

constexpr std::size_t maxEventsOfBot = 100'000;
constexpr std::size_t mostEventsShown = 8;

tl::unexpected<StepFailure> stepFailed(std::string message, std::vector<std::string> came = {}) {
    return tl::make_unexpected(StepFailure{std::move(message), std::move(came)});
}

/// One named bot, through all its crashes and returns.
struct Participant {
    BotSetup setup;
    NetworkBot* bot = nullptr; ///< The newest.
    std::vector<Json> events;
    std::size_t passed = 0;        ///< An expectation looks only at the events after these.
    bool failureExpected = false;  ///< A step has taken the refusal or the end of the newest.
    Json options = Json::object(); ///< Set since the last expectation, so the room may not show them yet.

    const std::string& name() const { return setup.client.hello.name; }

    /// The index of the first that fits from there on, or else their number.
    std::size_t find(const Json& wanted, std::size_t from) const {
        for (; from < events.size() && !fits(events[from], wanted); ++from) {
        }
        return from;
    }

    std::vector<std::string> whatCame(const Json& wanted) const {
        std::vector<std::string> lines;
        if (const std::size_t early = find(wanted, 0); early < passed) {
            lines.push_back("before what an earlier step expected: " + asLine(events[early]));
        }
        const auto sameKind = [&](const Json& event) { return event["event"] == wanted["event"]; };
        std::vector<Json> unread(events.begin() + static_cast<std::ptrdiff_t>(passed), events.end());
        if (unread.size() > mostEventsShown && std::ranges::any_of(unread, sameKind)) {
            std::erase_if(unread, std::not_fn(sameKind));
        }
        for (const Json& event : std::span(unread).last(std::min(unread.size(), mostEventsShown))) {
            lines.push_back("came: " + asLine(event));
        }
        if (unread.empty()) {
            lines.emplace_back("came: nothing");
        }
        if (!bot->done()) {
            lines.push_back(fmt::format("{} was last {}", name(), bot->whereabouts()));
        }
        return lines;
    }

    StepResult checkNotFailed() const {
        if (bot == nullptr || bot->report().problem.empty() || failureExpected) {
            return {};
        }
        return stepFailed(fmt::format("{} failed, which no step expected: {}", name(), bot->report().problem),
                          bot->report().fault ? bot->report().fault->errorTail : std::vector<std::string>());
    }

    StepResult checkConnected() const {
        return checkNotFailed().and_then(
            [&] { return bot->done() ? stepFailed(name() + " is not connected") : StepResult(); });
    }
};

BotSetup withFields(BotSetup setup, const Json& fields) {
    const auto duration = [](double ms) { return Duration(std::llround(ms * 1000)); };
    if (fields.contains("skill")) {
        setup.skill =
            std::ranges::find(bots::skillNames, fields["skill"].get<std::string>(), &bots::SkillName::name)->skill;
        setup.program.reset();
    }
    net::Faults& faults = setup.faults;
    faults.delay = fields.contains("latency") ? duration(fields["latency"]) / 2 : faults.delay;
    faults.jitter = fields.contains("jitter") ? duration(fields["jitter"]) : faults.jitter;
    faults.loss = fields.value("loss", faults.loss * 100) / 100;
    return setup;
}

class ScenarioRun {
public:
    ScenarioRun(const Scenario& scenario, const BotOptions& options, const std::vector<Address>& addresses,
                BotGroup& group)
        : m_scenario(&scenario), m_group(&group), m_participants(scenario.bots.size()) {
        // A room of its own, so that the script's bots lead it.
        const std::string room = "test-" + toHex(io::entropy()).substr(0, 8);
        for (std::size_t index = 0; Participant & each : m_participants) {
            const Scenario::Bot& bot = scenario.bots[index];
            each.setup = withFields(options.setupOf(index++, bot.name, addresses), bot.fields);
            each.setup.client.hello.ready = false;
            each.setup.client.hello.room = options.hello.room.empty() ? room : options.hello.room;
            each.setup.onEvent = [&each, print = each.setup.onEvent](const Json& event) {
                each.events.push_back(event);
                if (print) {
                    print(event);
                }
            };
        }
    }

    ScenarioReport play() {
        ScenarioReport report{m_scenario};
        StepResult result;
        for (auto step = m_scenario->steps.begin(); result && step != m_scenario->steps.end(); ++step) {
            m_stepBegan = io::now();
            result = take(*step).map([&] { report.stepSeconds.push_back(toSeconds(io::now() - m_stepBegan)); });
        }
        result = result.and_then([&] { return finish(); });
        report.failure = result ? std::nullopt : std::optional(result.error());
        std::ranges::for_each(m_group->bots(), &NetworkBot::stop);
        report.seconds = toSeconds(io::now() - m_began);
        return report;
    }

private:
    StepResult runUntil(const std::function<bool()>& done) {
        const auto flooded = [&] {
            return std::ranges::any_of(m_participants,
                                       [](const Participant& each) { return each.events.size() > maxEventsOfBot; });
        };
        if (const Result<> ran = m_group->runUntil([&] { return flooded() || done(); }); !ran) {
            return stepFailed(ran.error().message);
        }
        return flooded() ? stepFailed(fmt::format("a bot had more than {} events", maxEventsOfBot)) : StepResult();
    }

    StepResult take(const Step& step) {
        if (step.kind == Kind::Wait || step.kind == Kind::At) {
            const Time from = step.kind == Kind::At ? m_began : m_stepBegan;
            return runUntil([&] { return toSeconds(io::now() - from) * m_group->speed() >= step.seconds; });
        }
        StepResult result;
        for (auto bot = step.bots.begin(); result && bot != step.bots.end(); ++bot) {
            Participant& who = m_participants[*bot];
            if (step.kind == Kind::Expect || step.kind == Kind::ExpectNone) {
                result = expect(who, step);
            } else if (step.kind == Kind::Join || step.kind == Kind::Spectate) {
                result = who.checkNotFailed().and_then([&] { return join(who, step); });
            } else {
                result = who.checkConnected().map([&] { act(who, step); });
            }
        }
        return result;
    }

    /// Waits until it is in or out, so that the order of the steps is the order of joining.
    StepResult join(Participant& who, const Step& step) {
        if (who.bot != nullptr && !who.bot->done()) {
            return stepFailed(who.name() + " is connected already");
        }
        BotSetup setup = who.setup;
        protocol::Hello& hello = setup.client.hello;
        hello.spectate = step.kind == Kind::Spectate;
        hello.password = step.fields.value("password", hello.password);
        hello.casterToken = step.fields.value("caster_token", hello.casterToken);
        const Result<NetworkBot*> bot = m_group->add(setup);
        if (!bot) {
            return stepFailed(bot.error().message);
        }
        who.bot = *bot;
        who.failureExpected = false;
        who.passed = who.events.size();
        return runUntil([&] { return who.events.size() > who.passed; });
    }

    static void act(Participant& who, const Step& step) {
        NetworkBot& bot = *who.bot;
        if (step.kind == Kind::Ready || step.kind == Kind::Unready) {
            bot.client().setReady(step.kind == Kind::Ready);
        } else if (step.kind == Kind::Say) {
            bot.client().request(protocol::Say{step.fields["text"]});
        } else if (step.kind == Kind::Set) {
            who.options.update(step.fields);
            Json options = optionsAsJson(bot.client().room().options);
            options.update(who.options);
            bot.client().request(optionsFromJson(options));
        } else if (step.kind == Kind::Stand || step.kind == Kind::Race) {
            bot.standStill(step.kind == Kind::Stand);
        } else if (step.kind == Kind::Cut || step.kind == Kind::Mend) {
            bot.setFaults(step.kind == Kind::Cut ? net::Faults{.loss = 1} : who.setup.faults);
        } else if (step.kind == Kind::Crash) {
            bot.crash();
        } else {
            bot.stop();
        }
        bot.update(); // What was asked for leaves before a next step can cut it off.
    }

    StepResult expect(Participant& who, const Step& step) {
        std::size_t next = who.passed;
        const StepResult ran = runUntil([&] {
            next = who.find(step.fields, next);
            return next < who.events.size() || who.bot->done() || toSeconds(io::now() - m_stepBegan) >= step.seconds;
        });
        const bool came = next < who.events.size();
        const bool none = step.kind == Kind::ExpectNone;
        const std::string expected = fmt::format("{} expected {}{} within {} s", who.name(), none ? "no " : "",
                                                 describeWanted(step.fields), step.seconds);
        if (!ran) {
            return stepFailed(fmt::format("{}, but the run ended: {}", expected, ran.error().message),
                              who.whatCame(step.fields));
        }
        if (none) {
            // A bot that is gone hears nothing, which proves nothing.
            return came ? stepFailed(expected, {"came: " + asLine(who.events[next])}) : who.checkConnected();
        }
        if (!came) {
            return stepFailed(expected, who.whatCame(step.fields));
        }
        who.passed = next + 1;
        who.options = Json::object();
        who.failureExpected =
            who.failureExpected || (who.bot->done() && who.passed + 1 >= who.events.size() &&
                                    (step.fields["event"] == "refused" || step.fields["event"] == "disconnected"));
        return {};
    }

    /// A seed that was not kept to fails the scenario, and so does a refusal that was passed over.
    StepResult finish() {
        StepResult result = runUntil([&] {
            return std::ranges::none_of(m_group->bots(), [](const NetworkBot& bot) {
                return !bot.done() && bot.report().seedCheck == SeedCheck::Pending;
            });
        });
        for (const Participant& each : m_participants) {
            result = result.and_then([&] { return each.checkNotFailed(); });
        }
        return result;
    }

    const Scenario* m_scenario;
    BotGroup* m_group;
    std::vector<Participant> m_participants;
    Time m_began = io::now();
    Time m_stepBegan;
};

} // namespace

std::vector<ScenarioReport> allFailed(const std::vector<Scenario>& scenarios, const std::string& problem) {
    std::vector<ScenarioReport> reports;
    reports.reserve(scenarios.size());
    for (const Scenario& scenario : scenarios) {
        reports.push_back({.scenario = &scenario, .failure = StepFailure{problem}});
    }
    return reports;
}

std::vector<ScenarioReport> runScenarios(const std::vector<Scenario>& scenarios, const BotOptions& options,
                                         io::EventLoop& loop) {
    const Time start = io::now();
    const Result<std::vector<Address>> addresses = io::resolve(*options.server);
    if (!addresses) {
        return allFailed(scenarios, addresses.error().message);
    }
    std::vector<ScenarioReport> reports;
    for (const Scenario& scenario : scenarios) {
        BotGroup group(loop, start, options.timeout);
        reports.push_back(ScenarioRun(scenario, options, *addresses, group).play());
    }
    return reports;
}

} // namespace mazerace::client
