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
  @if(frame.visitor().account() != null && !frame.path().matches("/login|/join"))<meta name="account" content="${frame.visitor().account().id()}">@endif
<title>${title} · judge</title>
  <link rel="icon" href="/assets/icon.svg">
  <link rel="stylesheet" href="/assets/base.css">
  <link rel="stylesheet" href="/assets/layout.css">
  <link rel="stylesheet" href="/assets/panels.css">
<link rel="stylesheet" href="/assets/contest.css">
<link rel="stylesheet" href="/assets/board.css">
  <script src="/assets/theme.js"></script>
  <script type="module" src="/assets/site.js"></script>
  @if(contest != null)<script type="module" src="/assets/news.js"></script>@endif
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
@if(contest != null)
  <section class="contest-bar timed" aria-label="This contest">
    <nav aria-label="Contest">
      <a href="/contests/${contest.id()}" aria-current="${frame.current("/contests/\\d+")}">${contest.name()}</a>
      <a href="/contests/${contest.id()}/scoreboard" aria-current="${frame.current(".*/scoreboard")}">Scoreboard</a>
      @if(frame.visitor().isHost())
        <a href="/contests/${contest.id()}/host" aria-current="${frame.current(".*/(host|reveal|settings|logins|submissions|similar)")}">${contest.isSolo() ? "Manage" : "Host"}</a>
      @endif
    </nav>
    <button id="news" class="news" aria-live="polite" hidden></button>
    <div class="banner" data-live="/contests/${contest.id()}/parts/banner"></div>
  </section>
  <dialog id="inbox" class="card" aria-labelledby="inbox-title">
    <div class="lead"><h2 id="inbox-title">Announcements and answers</h2><button class="quiet" data-close>Close</button></div>
    <div data-live="/contests/${contest.id()}/parts/messages"></div>
  </dialog>
@elseif(!frame.awaited().isEmpty() && !kind.equals("projector"))
  !{boolean all = frame.path().equals("/");}
  <div id="notices" role="status" data-live="/parts/notices${all ? "?all=yes" : ""}">@template.web.parts.notices(frame = frame, all = all)</div>
@endif
${bar}
<noscript><p class="notice bad">The judge needs JavaScript. Turn it on for this address.</p></noscript>
<p id="offline" class="notice bad" role="status" hidden>Cannot reach the judge. Trying again…</p>
<p id="signed-out" class="notice bad" role="alert" hidden>You are signed out, as after a new password. Your draft is kept. <a href="/login">Sign in again</a></p>
<main id="main">${content}</main>
<div id="toast" role="alert" hidden></div>
</body>
</html>
