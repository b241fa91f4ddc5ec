@import java.util.Optional
@import judge.contest.FinalRank
@import judge.platform.web.PageFrame
@param PageFrame frame
@param ContestOverview overview
@param Optional<FinalRank> place
@template.contest.web.ContestLayout(frame = frame, title = overview.contest().name(), contest = overview.contest(), content = @`
  <h1>${overview.contest().name()}</h1>
  <p class="muted">${overview.rules()}${overview.contest().isSitting() ? " The original teams are on the scoreboard, each submission at its own time." : ""}</p>
  <div class="${overview.contest().isSolo() ? "" : "columns"}">
    <div data-live="${overview.url()}/parts/overview">@template.contest.web.parts.Overview(overview = overview, place = place)</div>
    @if(!overview.contest().isSolo())
      <section class="card">
        <h2>Announcements and questions</h2>
        <form class="stack" data-post="/api${overview.url()}/questions">
          <label>Ask the host <textarea name="text" rows="2" maxlength="2000" required></textarea></label>
          <button>Ask</button>
        </form>
        <div data-live="${overview.url()}/parts/messages" aria-live="polite"></div>
      </section>
    @endif
  </div>
`)
