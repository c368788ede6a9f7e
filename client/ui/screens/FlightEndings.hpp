// The moving pictures of how a flight ends: the pyramid from outside, at dawn or by night.
#pragma once

#include "client/ui/screens/EndingPictures.hpp"

namespace mazerace::client {

void drawEscape(Canvas& canvas, const EndingPicture::Moment& moment);
void drawEntombed(Canvas& canvas, const EndingPicture::Moment& moment);

} // namespace mazerace::client
