#include "server/ops/web/PageFrame.hpp"

#include "common/base/Text.hpp"
#include "server/ops/web/PageFiles.hpp"

namespace mazerace::server::web {

HttpResponse pageOf(const PageFrame& frame, int status) {
    const Html picture(R"(<meta property="og:image" content="{}">
<meta name="twitter:card" content="summary_large_image">
)",
                       frame.picture);
    const Html page(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#0d0b14">
<title>{1} · Mazerace</title>
<meta property="og:site_name" content="Mazerace">
<meta property="og:title" content="{1}">
<meta property="og:description" content="{2}">
{3}<link rel="icon" href="{0}{4}">
<link rel="stylesheet" href="{0}{5}">
{6}
</head>
{7}
</html>
)",
                    frame.root, frame.title, frame.description, frame.picture.empty() ? Html() : picture,
                    urlOfPageFile("torch.svg"), urlOfPageFile("page.css"), frame.head, frame.body);
    return {"text/html; charset=utf-8", page.text(), status};
}

HttpResponse refusalFor(const HttpRequest& request, int status, const std::string& cause) {
    const bool deep = request.path.starts_with("/watch/") || request.path.starts_with("/matches/");
    if (!deep && request.path != "/") {
        return refusal(status, cause);
    }
    const std::string root = deep ? "../" : "./";
    const std::string sentence = capitalised(cause) + ".";
    return pageOf(
        {.root = root,
         .title = "Nothing to show",
         .description = sentence,
         .body = Html(R"(<body><header class="banner"><a class="logo" href="{0}"><img src="{0}{1}" alt="Mazerace" )"
                      R"(width="402" height="66"></a><h1>Nothing to show</h1><p>{2}</p></header></body>)",
                      root, urlOfPageFile("logo.svg"), sentence)},
        status);
}

} // namespace mazerace::server::web
