#include "client/bot/JUnit.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace mazerace::client {
namespace {

constexpr auto junitVersion = "1";
constexpr auto suiteName = "mazerace-bot";

/// pugixml escapes markup, but lets through the characters that XML forbids altogether.
std::string fitForXml(std::string_view text) {
    constexpr std::size_t longest = 1000;
    std::string clean = cleanText(text, longest);
    for (const std::string_view forbidden : {"\uFFFE", "\uFFFF"}) {
        for (auto at = clean.find(forbidden); at != std::string::npos; at = clean.find(forbidden, at)) {
            clean.erase(at, forbidden.size());
        }
    }
    return clean;
}

void setAttribute(pugi::xml_node node, const char* name, std::string_view value) {
    node.append_attribute(name).set_value(fitForXml(value).c_str());
}

void addProperty(pugi::xml_node properties, std::string_view name, std::string_view value) {
    const pugi::xml_node property = properties.append_child("property");
    setAttribute(property, "name", name);
    setAttribute(property, "value", value);
}

/// GitLab drops a case whose name it has seen, and both tools follow a case from run to run by its name.
pugi::xml_node addCase(pugi::xml_node suite, const BotReport& report, std::string_view name, double seconds) {
    const pugi::xml_node node = suite.append_child("testcase");
    setAttribute(node, "classname", suiteName);
    setAttribute(node, "name", fmt::format("{}: {}", report.askedName, name));
    setAttribute(node, "time", fmt::format("{:.3f}", seconds));
    return node;
}

/// Twice, because GitLab shows only the element's text.
void addFault(pugi::xml_node testCase, const char* element, std::string_view type, std::string_view message,
              const std::vector<std::string>& moreLines = {}) {
    const pugi::xml_node fault = testCase.append_child(element);
    setAttribute(fault, "type", type);
    setAttribute(fault, "message", message);
    std::string text = fitForXml(message);
    for (const std::string& line : moreLines) {
        text += '\n' + fitForXml(line);
    }
    fault.text().set(text.c_str());
}

void addCases(pugi::xml_node suite, const BotReport& report, const RunLimits& limits) {
    const pugi::xml_node run = addCase(suite, report, "run", report.seconds);
    if (!report.problem.empty()) {
        addFault(run, "error", "run", report.problem,
                 report.fault ? report.fault->errorTail : std::vector<std::string>());
    }
    for (const Check& check : judge(report, limits)) {
        pugi::xml_node node = addCase(suite, report, check.name, 0);
        if (check.outcome == Check::Outcome::Passed) {
            // Never a server's text: here, [[ATTACHMENT|PATH]] would be taken as an order.
            node.append_child("system-out").text().set(check.message.c_str());
        } else {
            addFault(node, check.outcome == Check::Outcome::Failed ? "failure" : "error", check.name, check.message);
        }
    }
}

} // namespace

std::string reportsAsJUnit(const std::vector<BotReport>& reports, const RunLimits& limits, const std::string& server,
                           std::int64_t startedAtUnixTime) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    setAttribute(declaration, "version", "1.0");
    setAttribute(declaration, "encoding", "UTF-8");
    pugi::xml_node root = document.append_child("testsuites");
    pugi::xml_node suite = root.append_child("testsuite");
    const pugi::xml_node properties = suite.append_child("properties");
    addProperty(properties, "version", junitVersion);
    addProperty(properties, "server", server);

    double seconds = 0;
    for (const BotReport& report : reports) {
        addCases(suite, report, limits);
        seconds = std::max(seconds, report.seconds);
    }
    for (const pugi::xml_node node : {root, suite}) {
        setAttribute(node, "name", suiteName);
        setAttribute(node, "tests", std::to_string(suite.select_nodes("testcase").size()));
        setAttribute(node, "failures", std::to_string(suite.select_nodes("testcase/failure").size()));
        setAttribute(node, "errors", std::to_string(suite.select_nodes("testcase/error").size()));
        setAttribute(node, "time", fmt::format("{:.3f}", seconds));
    }
    setAttribute(suite, "skipped", "0");
    setAttribute(suite, "timestamp", timestampOf(startedAtUnixTime));

    std::ostringstream text;
    document.save(text, "  ", pugi::format_default, pugi::encoding_utf8);
    return text.str();
}

} // namespace mazerace::client
