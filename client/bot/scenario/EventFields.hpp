// The pairs of a name and a value that end a line of a scenario: which each line may have, and when an event fits them.
#pragma once

#include "client/bot/EventLog.hpp"

namespace mazerace::client {

struct FieldType {
    std::string name;
    std::function<Result<Json>(const std::string&)> parse;
};

using FieldTypes = std::vector<FieldType>;

FieldTypes botFields();
FieldTypes joinFields();
FieldTypes optionFields();

/// What can be expected of each event, with `within`.
std::map<std::string, FieldTypes> eventFields();

/// The index of a word among the choices, in either letter case. An error says what the word should be, as in "an
/// event", and gives the nearest.
Result<std::size_t> findWord(const std::string& word, const std::vector<std::string>& choices, std::string_view what);

Result<Json> parseFields(std::span<const std::string> words, const FieldTypes& types, std::string_view what);

/// Whether the event has all of the wanted fields.
bool fits(const Json& event, const Json& wanted);

/// As in: chat with from "Ada", tick >60
std::string describeWanted(const Json& wanted);

} // namespace mazerace::client
