// What the webhook is told of matches and cups. It says only what anyone could read on the status page.
#pragma once

#include "server/host/Host.hpp"
#include "server/ops/webhook/Webhook.hpp"

namespace mazerace::server {

/// The webhook must outlive the host.
void postResults(Host& host, webhook::Webhook& webhook);

} // namespace mazerace::server
