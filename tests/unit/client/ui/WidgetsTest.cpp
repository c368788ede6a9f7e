#include "client/ui/screens/lobby/OptionsDraft.hpp"
#include "client/ui/widgets/Focus.hpp"
#include "client/ui/widgets/TextEdit.hpp"
#include "tests/support/Catch.hpp"

namespace mazerace::client {
namespace {

using Kind = Command::Kind;

/// Two columns of two, over a row of three buttons.
Focus form(const std::string& first) {
    Focus focus;
    focus.set(first);
    focus.enlist("Name", {100, 0});
    focus.enlist("Colour", {100, 40});
    focus.enlist("Size", {300, 0});
    focus.enlist("Shake", {300, 40});
    focus.enlist("Start", {100, 100});
    focus.enlist("Help", {200, 100});
    focus.enlist("Back", {300, 100});
    focus.settle();
    return focus;
}

std::string after(const std::string& first, std::initializer_list<Kind> moves) {
    Focus focus = form(first);
    for (const Kind move : moves) {
        focus.move(move);
    }
    return focus.label();
}

TEST_CASE("up and down go through each column in turn, to the nearest of a row, and round") {
    CHECK(after("Name", {Kind::Down, Kind::Down}) == "Size");
    CHECK(after("Shake", {Kind::Down}) == "Back");
    CHECK(after("Name", {Kind::Up}) == "Start");
    CHECK(after("Help", {Kind::Down}) == "Name");
}

TEST_CASE("left and right keep to a row, and Tab does not") {
    CHECK(after("Start", {Kind::Right, Kind::Right, Kind::Right}) == "Back");
    CHECK(after("Colour", {Kind::Right}) == "Colour");
    CHECK(after("Start", {Kind::Previous}) == "Shake");
    CHECK(after("Back", {Kind::Next}) == "Name");
}

TEST_CASE("the focus survives its widget") {
    Focus focus = form("Colour");
    focus.beginFrame();
    focus.enlist("Name", {0, 0});
    focus.enlist("Livery", {0, 40});
    focus.settle();
    CHECK(focus.label() == "Livery");

    focus.beginFrame();
    focus.settle();
    CHECK(focus.label().empty());
    CHECK_FALSE(focus.move(Kind::Down));
}

TEST_CASE("text is edited by whole characters, in any script") {
    TextEdit edit(24);
    edit.insert("Zoë Ωж");
    CHECK(edit.length() == 6);
    edit.obey({Kind::Left});
    edit.obey({Kind::Backspace});
    edit.obey({.text = "ß"});
    CHECK(edit.text() == "Zoë ßж");
    edit.obey({Kind::Home});
    CHECK_FALSE(edit.obey({Kind::Left}));
    edit.obey({Kind::Backspace});
    edit.obey({Kind::Delete});
    CHECK(edit.text() == "oë ßж");
    edit.obey({Kind::SelectAll});
    edit.obey({.kind = Kind::Confirm, .text = " "});
    CHECK(edit.text() == " ");
}

TEST_CASE("the caret steps over a letter with its marks, and a backspace takes one mark or a whole emoji") {
    TextEdit edit(24);
    for (const char* keystroke : {"ผ", "\u0e36", "\u0e49", "ง", "👩\u200d🚀"}) {
        edit.obey({.text = keystroke});
    }
    CHECK(edit.length() == 3);
    edit.obey({Kind::Backspace});
    edit.obey({Kind::Left});
    edit.obey({Kind::Backspace});
    CHECK(edit.text() == "ผึง");
    edit.obey({Kind::Left});
    CHECK(edit.caret() == 0);
    edit.obey({Kind::Delete});
    CHECK(edit.text() == "ง");
}

TEST_CASE("the arrows move the caret their own way through text that runs right to left") {
    TextEdit edit(24);
    edit.insert("שרה");
    CHECK_FALSE(edit.obey({Kind::Left}));
    edit.obey({Kind::Right});
    edit.obey({Kind::Backspace});
    CHECK(edit.text() == "שה");
}

TEST_CASE("whatever is pasted, the text stays one valid line within its limit") {
    TextEdit edit(5);
    edit.insert("a\x1b\xff\tb\r\n");
    CHECK(edit.text() == "a b");
    edit.insert("жжжжжж");
    CHECK(edit.text() == "a bжж");
    edit.setText("\n");
    CHECK(edit.text().empty());
    edit.insert("👩\u200d🚀\u00a0a");
    CHECK(edit.text() == "👩\u200d🚀 a");
}

TEST_CASE("a secret is masked, and limited in bytes") {
    TextEdit edit(5, TextEdit::Kind::Secret);
    edit.insert("жжж");
    CHECK(edit.text() == "жж");
    CHECK(edit.shown(0, 9) == "••");
}

TEST_CASE("rapid changes to a room's options are sent a few times a second, and the last always is") {
    OptionsDraft draft;
    std::vector<int> sent;
    for (int frame = 1; frame <= 240; ++frame) {
        if (frame <= 60) {
            draft.change({.floors = frame});
            CHECK(draft.over({}).floors == frame);
        }
        if (const auto options = draft.advance(1.0F / 60)) {
            sent.push_back(options->floors);
        }
    }
    CHECK(sent.size() <= 5);
    CHECK(sent.back() == 60);
    CHECK(draft.over({.floors = 3}).floors == 3);
}

} // namespace
} // namespace mazerace::client
