@param judge.web.Frame frame
@param judge.web.Desk desk
@param java.util.Optional<judge.usecase.contest.Placing> place
@template.web.layout(frame = frame, title = desk.contest().name(), contest = desk.contest(), content = @`
  <h1>${desk.contest().name()}</h1>
  <p class="muted">${desk.rules()}${desk.contest().isSitting() ? " The original teams are on the scoreboard, each submission at its own time." : ""}</p>
  <div class="${desk.contest().isSolo() ? "" : "columns"}">
    <div data-live="${desk.url()}/parts/desk">@template.web.parts.desk(desk = desk, place = place)</div>
    @if(!desk.contest().isSolo())
      <section class="card">
        <h2>Announcements and questions</h2>
        <form class="stack" data-post="/api${desk.url()}/questions">
          <label>Ask the host <textarea name="text" rows="2" maxlength="2000" required></textarea></label>
          <button>Ask</button>
        </form>
        <div data-live="${desk.url()}/parts/messages" aria-live="polite"></div>
      </section>
    @endif
  </div>
`)
