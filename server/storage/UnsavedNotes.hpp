// Notes and cups that wait for the database, to and from the bytes of a file.
// docs/contributors/formats.md gives the form.
#pragma once

#include "server/community/Cup.hpp"
#include "server/storage/ModerationStore.hpp"

namespace mazerace::storage {

constexpr int unsavedNotesVersion = 1;
constexpr std::size_t maxUnsavedNotesBytes = std::size_t{64} << 20U;

struct UnsavedNotes {
    std::vector<NumberedNote> notes;
    std::map<std::int64_t, community::Cup> cups; ///< The latest state of each, by its number.

    bool empty() const { return notes.empty() && cups.empty(); }
    void append(UnsavedNotes later);
};

Bytes encodeNotes(UnsavedNotes unsaved);

/// An error says what is wrong with the file.
Result<UnsavedNotes> decodeNotes(ByteView file);

} // namespace mazerace::storage
