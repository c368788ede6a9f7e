// The on-screen keyboard, which lets a gamepad or a mouse fill in a text field. It is a page with a Ui of its own, so
// the page that it covers keeps its focus.
#pragma once

#include "client/ui/widgets/Ui.hpp"

namespace mazerace::client {

class OnScreenKeyboard {
public:
    OnScreenKeyboard(Canvas& canvas, FieldCopy field) : m_ui(canvas), m_field(std::move(field)) {}

    UiOutput show(UiInput input);

    const UiStatus& activity() const { return m_ui.activity(); }
    bool closed() const { return m_closed; }
    const FieldCopy& field() const { return m_field; }

private:
    void showCharacters(Box& body);
    void showActions(Box row);

    Ui m_ui;
    FieldCopy m_field;
    std::size_t m_alphabet = 0;
    bool m_shifted = false;
    bool m_closed = false;
};

} // namespace mazerace::client
