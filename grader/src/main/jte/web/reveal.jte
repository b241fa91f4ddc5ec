@param judge.web.Frame frame
@param judge.contest.Contest contest
@template.web.layout(frame = frame, title = "Reveal", contest = contest, kind = "projector", head = @`
  <script type="module" src="/assets/reveal.js"></script>
`, content = @`
  <h1 class="unseen">Reveal</h1>
  <div class="card flush" data-live="/contests/${contest.id()}/parts/reveal"></div>
  <p class="row remote"><span class="muted">Space or → reveals the marked cell.</span>
    <button id="step" class="primary" data-url="/api/contests/${contest.id()}/reveal">Reveal next</button></p>
`)
