// One JSON body for both Discord and Slack. In each, what users chose stays text: no ping, markup, link or embed.
#pragma once

#include "server/ops/webhook/Webhook.hpp"

namespace mazerace::server::webhook {

std::string payloadOf(const Post& post);

} // namespace mazerace::server::webhook
