#include "client/ui/input/KeyLabels.hpp"

#include "client/sfml/WindowEvents.hpp"
#include "common/base/Text.hpp"

#include <array>
#include <vector>

namespace mazerace::client {
namespace {

// clang-format off
/// In the order of PadMake, and then of padButtons. The font has no circle but the letter.
constexpr std::array<std::array<std::string_view, padButtons.size()>, 6> buttonLabels{{
    {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start", "LS", "RS"},
    {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start", "LS", "RS"},
    {"A", "B", "X", "Y", "LB", "RB", "LT", "RT", "View", "Menu", "LS", "RS"},
    {"×", "O", "□", "△", "L1", "R1", "L2", "R2", "Share", "Options", "L3", "R3"},
    {"×", "O", "□", "△", "L1", "R1", "L2", "R2", "Create", "Options", "L3", "R3"},
    {"A", "B", "X", "Y", "L", "R", "ZL", "ZR", "Minus", "Plus", "L stick", "R stick"}}};
// clang-format on

std::vector<std::string> labelsOfAction(const KeyLabels& labels, const char* action) {
    if (labels.settings == nullptr) {
        return {""};
    }
    const bool pad = labels.device == Device::Gamepad && labels.settings->buttons.contains(action);
    std::vector<std::string> names = (pad ? labels.settings->buttons : labels.settings->keys).at(action);
    for (std::string& name : names) {
        name = pad ? labels.legend->button(name) : labels.legend->key(name);
    }
    return names;
}

} // namespace

std::string Legend::key(std::string_view name) const {
    // The top row has its digits printed on it even where they need Shift.
    const bool digit = name.size() == 1 && name[0] >= '0' && name[0] <= '9';
    const auto cap = caps.find(name);
    if (digit || cap == caps.end()) {
        return capitalised(std::string(name));
    }
    // In a sentence, these would pass for its punctuation.
    static const std::map<std::string, std::string> words{
        {",", "Comma"}, {".", "Full stop"}, {";", "Semicolon"}, {":", "Colon"}};
    return words.contains(cap->second) ? words.at(cap->second) : cap->second;
}

std::string Legend::button(std::string_view name) const {
    return std::string(counterpart(padButtons, buttonLabels.at(static_cast<std::size_t>(pad)), name));
}

std::string KeyLabels::either(const std::string& key, const std::string& button) const {
    if (settings == nullptr) {
        return "";
    }
    return device == Device::Gamepad ? button : key;
}

std::string KeyLabels::of(const char* action) const {
    return labelsOfAction(*this, action).at(0);
}

std::string KeyLabels::allOf(const char* action) const {
    const std::vector<std::string> labels = labelsOfAction(*this, action);
    return labels.size() > 1 ? labels.at(0) + " or " + labels.at(1) : labels.at(0);
}

std::string KeyLabels::steering(const char* stick, const char* gap) const {
    return either(of("up") + gap + of("left") + gap + of("down") + gap + of("right"), stick);
}

} // namespace mazerace::client
