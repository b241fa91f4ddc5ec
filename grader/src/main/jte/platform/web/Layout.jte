@import gg.jte.Content
@param PageFrame frame
@param String title
@param Content content
@param Content head = null
@param Content bar = null
@param String kind = "page"
@param boolean notices = true
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="csrf" content="${frame.visitor().csrfToken()}">
  @if(frame.visitor().account() != null && !frame.path().matches("/login|/join"))<meta name="account" content="${frame.visitor().account().id()}">@endif
<title>${title} · judge</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/base.css">
  <link rel="stylesheet" href="/assets/layout.css">
  <link rel="stylesheet" href="/assets/panels.css">
<link rel="stylesheet" href="/assets/bars.css">
<link rel="stylesheet" href="/assets/board.css">
  <script src="/assets/theme.js"></script>
  <script type="module" src="/assets/site.js"></script>
${head}
</head>
<body class="${kind}">
<a class="skip" href="#main">Skip to the content</a>
<header class="top">
  <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="22" height="22">judge</a>
  <nav aria-label="Site">
    @if(frame.visitor().mayPractise())
      <a href="/" aria-current="${frame.current("/|/problems/.*")}">Problems</a>
      <a href="/history" aria-current="${frame.current("/history.*")}">History</a>
    @endif
    @if(frame.visitor().account() != null)
      @if(frame.hasCourse())<a href="/assignments" aria-current="${frame.current("/(assignments|course).*")}">Assignments</a>@endif
      <a href="/contests" aria-current="${frame.current("/contests.*")}">Contests</a>
    @endif
    @if(frame.visitor().isOwner())
      <a href="/status" aria-current="${frame.current("/status")}">Status</a>
    @endif
  </nav>
  @if(frame.visitor().signedIn() && !frame.visitor().isHost())
    <span class="who">${frame.visitor().account().name()}</span>
    <button class="quiet" data-post="/api/logout">Sign out</button>
  @endif
  <button id="theme" class="quiet" aria-label="Switch between light and dark" title="Light or dark">◐</button>
</header>
@if(notices && !kind.equals("projector"))${frame.notices()}@endif
${bar}
<noscript><p class="notice bad">The judge needs JavaScript. Turn it on for this address.</p></noscript>
<p id="offline" class="notice bad" role="status" hidden>Cannot reach the judge. Trying again…</p>
<p id="signed-out" class="notice bad" role="alert" hidden>You are signed out, as after a new password. Your draft is kept. <a href="/login">Sign in again</a></p>
<main id="main">${content}</main>
<div id="toast" role="alert" hidden></div>
</body>
</html>
