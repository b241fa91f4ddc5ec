@import gg.jte.Content
@import judge.contest.rules.Contest
@import judge.platform.web.PageFrame
@param PageFrame frame
@param String title
@param Contest contest
@param Content content
@param Content head = null
@param String kind = "page"
@template.platform.web.Layout(frame = frame, title = title, kind = kind, content = content, notices = contest == null, head = @`
  @if(contest != null)<script type="module" src="/assets/news.js"></script>@endif
  ${head}
`, bar = @`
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
@endif
`)
