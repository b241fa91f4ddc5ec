@import java.util.List
@import judge.contest.rules.Contest
@import judge.engine.model.Notation
@import judge.platform.network.Address
@import judge.platform.web.PageFrame
@param PageFrame frame
@param ContestOverview overview
@param List<Address> addresses
@param List<String> clashes
@param boolean reachable
!{var contest = overview.contest(); String api = "/api" + overview.url();}
@template.contest.web.ContestLayout(frame = frame, title = "Host", contest = contest, content = @`
  <h1 class="unseen">Host</h1>
  @if(!contest.isSolo() && !contest.isOver(frame.now()))
  <section class="card invitation">
      <div><small>Address</small>@for(var address : addresses)<p class="huge">${address.url()}</p>@endfor</div>
      @if(!contest.joinCode().isEmpty())<div><small>Join code</small><p id="code" class="huge">${contest.joinCode()}</p></div>@endif
      <div class="row">
      @if(contest.admission() == Contest.Admission.ROSTER)<a id="logins" class="button" href="${overview.url()}/logins">Print the logins</a>@endif
      <a id="projector" class="button" href="${overview.url()}/projector" target="_blank">Projector view</a>
    </div>
    @template.platform.web.CertificateAdvice(address = addresses.get(0))
    @if(!reachable)<p class="notice">Only this machine can reach the judge. For a room, start it again with <code>judge serve --lan</code>.</p>@endif
    </section>
  @endif
  @if(!clashes.isEmpty())
    <details id="clashes" class="card"><summary>${Notation.count(clashes.size(), "warning")} about the problems. Keep this off the projector.</summary>
      @for(String clash : clashes)<p>${clash}</p>@endfor
    </details>
  @endif
  <section class="card" data-live="${overview.url()}/parts/controls"></section>
  <div class="columns even">
    <section class="card">
      <h2>Announcements and questions</h2>
      <form class="row" data-post="${api}/announcements">
        <label class="grow">Tell every team <input name="text" maxlength="2000" required autocomplete="off"></label>
        <button>Announce</button>
      </form>
      <div id="questions" data-live="${overview.url()}/parts/questions"></div>
    </section>
    <section class="card flush" data-live="${overview.url()}/parts/teams"></section>
  </div>
  <p class="muted">What follows shows frozen verdicts. Keep it off the projector.</p>
  <p class="row">
  <a id="all-submissions" class="button" href="${overview.url()}/submissions">All submissions</a>
  <a id="similar" class="button" href="${overview.url()}/similar">Similar code</a>
</p>
<details class="card flush"><summary>Latest submissions</summary><div data-live="${overview.url()}/parts/log"></div></details>
  <details class="card flush"><summary>Scoreboard without the freeze</summary><div data-live="${overview.url()}/parts/unfrozen"></div></details>
  <details class="card" id="rejudge"><summary>Rejudge</summary><div data-live="${overview.url()}/parts/rejudge"></div></details>
  <details class="card"><summary>Export</summary>
    <p class="row">
      <a class="button" href="${api}/export/standings.csv">CSV</a>
      <a class="button" href="${api}/export/scoreboard.html">Static page</a>
      <a class="button" href="${api}/export/scoreboard.json">CLICS scoreboard</a>
      <a class="button" href="${api}/export/event-feed.ndjson">CLICS event feed</a>
    <a class="button" href="${api}/export/scoreboard-strict.json">Strict scoreboard</a>
    <a class="button" href="${api}/export/event-feed-strict.ndjson">Strict event feed</a>
  </p>
  <p class="muted">The strict ones have only what the CLICS 2023-06 schemas allow.</p>
  </details>
`)
