@param judge.web.Frame frame
@param String title
@param gg.jte.Content content
@param judge.contest.Contest contest = null
@param gg.jte.Content head = null
@param gg.jte.Content bar = null
@param String kind = "page"
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="csrf" content="${frame.visitor().csrfToken()}">
  <title>${title} · judge</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/base.css">
  <link rel="stylesheet" href="/assets/layout.css">
  <link rel="stylesheet" href="/assets/contest.css">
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
      <a href="/history" aria-current="${frame.current("/history")}">History</a>
    @endif
    @if(frame.visitor().account() != null)
      <a href="/assignments" aria-current="${frame.current("/(assignments|course).*")}">Assignments</a>
      <a href="/contests" aria-current="${frame.current("/contests.*")}">Contests</a>
    @endif
    @if(frame.visitor().isOwner())
      <a href="/status" aria-current="${frame.current("/status")}">Status</a>
    @endif
  </nav>
  @if(frame.visitor().signedIn())
    <span class="who">${frame.visitor().account().name()}</span>
    @if(!frame.visitor().isHost())<button class="quiet" data-post="/api/logout">Sign out</button>@endif
  @endif
  <button id="theme" class="quiet" aria-label="Switch between light and dark" title="Light or dark">◐</button>
</header>
@if(contest != null)
  <div class="contest-bar">
    <nav aria-label="Contest">
      <a href="/contests/${contest.id()}" aria-current="${frame.current("/contests/\\d+")}">${contest.name()}</a>
      <a href="/contests/${contest.id()}/scoreboard" aria-current="${frame.current(".*/scoreboard")}">Scoreboard</a>
      @if(frame.visitor().isHost())
        <a href="/contests/${contest.id()}/host" aria-current="${frame.current(".*/(host|reveal)")}">Host</a>
      @endif
    </nav>
    <div class="banner" data-live="/contests/${contest.id()}/parts/banner"></div>
  </div>
@endif
${bar}
<noscript><p class="notice bad">The judge needs JavaScript. Turn it on for this address.</p></noscript>
<p id="offline" class="notice bad" role="status" hidden>Cannot reach the judge. Trying again…</p>
<main id="main">${content}</main>
<div id="toast" role="alert" hidden></div>
</body>
</html>
