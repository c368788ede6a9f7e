#include "client/bot/JUnit.hpp"

#include "common/base/Dates.hpp"
#include "common/base/Text.hpp"

#include <fmt/core.h>
#include <pugixml.hpp>

#include <sstream>

namespace mazerace::client {
namespace {

constexpr auto junitVersion = "1";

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

void addCase(pugi::xml_node suite, const std::string& suiteName, const TestCase& test) {
    using Outcome = TestCase::Outcome;
    pugi::xml_node node = suite.append_child("testcase");
    setAttribute(node, "classname", suiteName);
    setAttribute(node, "name", test.name);
    setAttribute(node, "time", fmt::format("{:.3f}", test.seconds));
    std::string text = fitForXml(test.message);
    for (const std::string& line : test.details) {
        text += '\n' + fitForXml(line);
    }
    if (test.outcome == Outcome::Skipped) {
        node.append_child("skipped");
    } else if (test.outcome != Outcome::Passed) {
        // The message goes in twice, because GitLab shows only the element's text.
        const pugi::xml_node fault = node.append_child(test.outcome == Outcome::Failed ? "failure" : "error");
        setAttribute(fault, "type", test.type);
        setAttribute(fault, "message", test.message);
        fault.text().set(text.c_str());
    } else if (!text.empty()) {
        node.append_child("system-out").text().set(text.c_str());
    }
}

std::string countOf(pugi::xml_node node, const char* query) {
    return std::to_string(node.select_nodes(query).size());
}

void sumUp(pugi::xml_node node, std::string_view name, double seconds) {
    setAttribute(node, "name", name);
    setAttribute(node, "tests", countOf(node, ".//testcase"));
    setAttribute(node, "failures", countOf(node, ".//failure"));
    setAttribute(node, "errors", countOf(node, ".//error"));
    setAttribute(node, "time", fmt::format("{:.3f}", seconds));
}

} // namespace

std::string asJUnit(const std::vector<TestSuite>& suites, const std::string& server, std::int64_t startedAtUnixTime) {
    pugi::xml_document document;
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    setAttribute(declaration, "version", "1.0");
    setAttribute(declaration, "encoding", "UTF-8");
    pugi::xml_node root = document.append_child("testsuites");
    double seconds = 0;
    for (const TestSuite& suite : suites) {
        pugi::xml_node node = root.append_child("testsuite");
        const pugi::xml_node properties = node.append_child("properties");
        addProperty(properties, "version", junitVersion);
        addProperty(properties, "server", server);
        for (const TestCase& test : suite.cases) {
            addCase(node, suite.name, test);
        }
        sumUp(node, suite.name, suite.seconds);
        setAttribute(node, "skipped", countOf(node, ".//skipped"));
        setAttribute(node, "timestamp", timestampOf(startedAtUnixTime));
        seconds += suite.seconds;
    }
    sumUp(root, "mazerace-bot", seconds);

    std::ostringstream text;
    document.save(text, "  ", pugi::format_default, pugi::encoding_utf8);
    return text.str();
}

} // namespace mazerace::client
